// Only one tab saves. Children open the link anew and forget the old tab, so one that is out of sight gives way.

import { outcomeOf } from "./requests.js";

const LOCK = "zahlenstein-lock";
const channel = new BroadcastChannel("zahlenstein-tabs");

export let releaseLock;
const released = new Promise((resolve) => (releaseLock = resolve));

// Resolves when this tab has the lock, or where there can be none because nothing can be stored.
export function takeLock() {
  return new Promise((resolve) => {
    const throughDatabase = () => holdDatabase().then(resolve, resolve);
    if (!navigator.locks) return throughDatabase();
    navigator.locks.request(LOCK, () => (resolve(), released)).catch(throughDatabase);
  });
}

// Without HTTPS there are no locks, but a database cannot be deleted while another tab has it open.
async function holdDatabase() {
  await outcomeOf(indexedDB.deleteDatabase(LOCK));
  const database = await outcomeOf(indexedDB.open(LOCK));
  released.then(() => database.close());
}

export function askOthersToClose() {
  if (!document.hidden) channel.postMessage("wanted");
}

export function whenAskedToClose(heard) {
  channel.onmessage = () => document.hidden && heard();
}
