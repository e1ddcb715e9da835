// Starts the workers, sends the game a tick for each picture, and carries out its commands.
// `SITE` and `cover` come from index.html.

import { Sound } from "./audio.js";
import { BackButton } from "./back-button.js";
import { DownloadFailed, patiently } from "./downloads.js";
import { Exchange } from "./exchange.js";
import { addFonts } from "./fonts.js";
import { Input } from "./input.js";
import { Painter } from "./painter.js";
import { Screen } from "./screen.js";
import { Speech } from "./speech.js";
import { askOthersToClose, releaseLock, takeLock, whenAskedToClose } from "./tabs.js";
import { TextField } from "./text-field.js";

const canvas = document.querySelector("canvas");
const painter = new Painter(canvas), screen = new Screen(canvas), field = new TextField();
const sound = new Sound(), speech = new Speech(SITE.voices);
const input = new Input(canvas, () => tickIfDue(true));
const exchange = new Exchange(input.report), backButton = new BackButton(input.report);
const thinkerLine = new MessageChannel();
const workers = [];

let game, fontsAdded, compiled;
let frameRate = 0, lastTick = 0, persistent = false;
let isBusy = false, isOverdue = false, hasBegun = false;

const bound = (part, ...names) => Object.fromEntries(names.map((name) => [name, part[name].bind(part)]));
const COMMANDS = {
  ...bound(painter.pictures, "define", "keepOnly"),
  ...bound(painter, "paint", "prepare", "keepForIris"),
  ...bound(sound, "setVolumes", "playMusic"),
  ...bound(speech, "say", "hush"),
  ...bound(screen, "setFullscreen", "keepAwake"),
  ...bound(exchange, "pickFile", "readClipboard", "download", "print"),
  ...bound(input, "rumble"),
  ...bound(backButton, "holdBack"),
  play: (name) => void sound.play(name),
  typeInto: (wanted) => field.show(wanted),
  setLanguage: cover.setLanguage,
  setFrameRate: (rate) => (frameRate = workers.length ? rate : 0),
  // The browser decides by itself, or asks, whether it may clear the storage when it runs short.
  askToKeep: () => void navigator.storage?.persist?.().then((granted) => (persistent = granted), () => {}),
  askOthersToClose,
  close: () => end("closed"),
};

function startWorker(name) {
  const worker = new Worker(new URL(`${name}-worker.js`, import.meta.url), { type: "module", name });
  // An error without a message is a script that could not be fetched.
  worker.onerror = (event) => end(event.message ? (hasBegun ? "stopped" : "cannot_run") : "no_connection");
  workers.push(worker);
  return worker;
}

function end(note) {
  frameRate = 0;
  for (const worker of workers.splice(0)) worker.terminate();
  releaseLock();
  sound.playMusic(null);
  speech.hush();
  field.show(null);
  screen.keepAwake(false);
  backButton.holdBack(false);
  cover.show(note, note !== "cannot_run");
}

function nextTick() {
  const now = performance.now(), seconds = lastTick ? (now - lastTick) / 1000 : 0;
  lastTick = now;
  const reports = [...field.takeReports(), ...input.take()];
  return { size: screen.size, seconds, reports, voices: speech.languages, spoken: speech.spoken, persistent };
}

// One frame is under way at a time. One that took too long is followed by the next at once.
function tickIfDue(isUrgent) {
  if (!frameRate) return;
  const isDue = isUrgent || input.hasNews || performance.now() - lastTick > 1000 / frameRate - 6;
  isOverdue = isBusy && (isDue || isOverdue);
  if (isBusy || !isDue) return;
  isBusy = true;
  game.postMessage(nextTick());
}

function onPicture() {
  requestAnimationFrame(onPicture);
  input.pollPads();
  tickIfDue(false);
}

async function carryOut(commands) {
  await fontsAdded;
  for (const [name, ...values] of commands) {
    const result = COMMANDS[name](...values);
    if (name === "paint") await result;
  }
  if (!hasBegun && frameRate) begin();
  isBusy = false;
  if (isOverdue) tickIfDue(true);
}

// The title is up. All the rest loads behind it.
function begin() {
  hasBegun = true;
  cover.hide();
  performance.mark("title");
  Promise.all([patiently(startThinker), sound.load(SITE.files.sound)]).then(() => {
    performance.mark("complete");
    keepForOffline();
  }, fail);
}

async function startThinker() {
  if (!frameRate) return;
  const thinker = startWorker("thinker");
  const { failure } = await new Promise((resolve) => {
    thinker.onmessage = ({ data }) => resolve(data);
    thinker.onerror = (event) => resolve({ failure: event.message ? "stopped" : "no_connection" });
    thinker.postMessage({ files: SITE.files, compiled });
  });
  if (failure) {
    thinker.terminate();
    throw failure === "no_connection" ? new DownloadFailed() : new Error("the computer players cannot start");
  }
  thinker.onerror = fail;
  thinker.postMessage({ port: thinkerLine.port2 }, [thinkerLine.port2]);
}

// This also looks for a new version.
async function keepForOffline() {
  try {
    navigator.serviceWorker?.controller?.postMessage(document.querySelector("meta[name=version]").content);
    await (await navigator.serviceWorker?.register("service-worker.js", { updateViaCache: "none" }))?.update();
  } catch (error) {
    console.warn(error);
  }
}

function fail(error) {
  console.error(error);
  end("stopped");
}

function hear({ data }) {
  if (data.commands) carryOut(data.commands).catch(fail);
  else if (data.progress) cover.progress(data.progress);
  else if (data.fonts) fontsAdded = addFonts(document.fonts, data.fonts);
  else if (data.failure) end(data.failure);
  else if (data.started) {
    // What was pressed while it loaded was not meant for the title.
    input.take().filter(({ type }) => type !== "key" && type !== "pointer").forEach(input.report);
    [frameRate, compiled] = [60, data.compiled];
    tickIfDue(true);
    requestAnimationFrame(onPicture);
  }
}

askOthersToClose();
whenAskedToClose(() => {
  if (!frameRate) return;
  input.report({ type: "wanted" });
  tickIfDue(true);
});

function start() {
  const address = new URLSearchParams(location.search);
  const launch = {
    browser: navigator.userAgent,
    languages: navigator.languages,
    address: Object.fromEntries(address),
    display_characters: SITE.displayCharacters,
  };
  navigator.storage?.persisted?.().then((is) => (persistent = is), () => {});
  game = startWorker("game");
  game.onmessage = hear;
  const thinkerPort = thinkerLine.port1;
  game.postMessage({ files: SITE.files, launch, tick: { size: screen.size }, thinkerPort }, [thinkerPort]);
  takeLock().then(() => game.postMessage({ locked: true }));
  // A page that is kept for the back button would keep the lock from other tabs.
  addEventListener("pagehide", (event) => event.persisted && end("closed"));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

start();
