// Only one tab saves. Another gets its turn when that one is closed.

const NAME = "zahlenstein-lock";

// Resolves when this worker has the lock, which it then keeps for life.
export function takeLock() {
  return new Promise((resolve) => {
    const throughDatabase = () => holdDatabase().then(resolve, resolve);
    if (!navigator.locks) return throughDatabase();
    navigator.locks.request(NAME, () => new Promise(() => resolve())).catch(throughDatabase);
  });
}

// Without HTTPS there are no locks, but a database cannot be deleted while another tab has it open.
async function holdDatabase() {
  await outcomeOf(indexedDB.deleteDatabase(NAME));
  self.heldDatabase = await outcomeOf(indexedDB.open(NAME));
}

export function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
