// Runs game/browser_app.py: one frame for each tick of the page.

import { unpack } from "./downloads.js";
import { addFonts, measure } from "./fonts.js";
import { compileRuntime, failureOf, startPython, writeFile } from "./python.js";
import { Storage } from "./storage.js";

const DATA = "/data";
// The bar's shares for the download, and for what follows it.
const DOWNLOADED = 0.7, PYTHON_RUNS = 0.85, GAME_LOADED = 0.95;

const storage = new Storage();
let python, app, runFrame, thinker;
let received = 0;

async function start({ files, launch, tick, thinkerPort }) {
  const packs = ["code", "content"];
  const total = ["wasm", "library", "fonts", ...packs].reduce((sum, name) => sum + files[name].size, 0);
  let arrived = 0;
  const heard = (size) => postMessage({ progress: (DOWNLOADED * (arrived += size)) / total });
  const fonts = unpack(files.fonts, heard).then((faces) => {
    postMessage({ fonts: new Map([...faces].map(([family, bytes]) => [family, bytes.slice()])) });
    return addFonts(self.fonts, faces);
  });
  const compiled = compileRuntime(files, heard);
  [python] = await Promise.all([startPython(files, compiled, packs, heard), fonts]);
  postMessage({ progress: PYTHON_RUNS });
  const mounted = storage.mount(python.FS, DATA);
  const { BrowserApp } = python.pyimport("game.browser_app");
  postMessage({ progress: GAME_LOADED });
  await mounted;
  const width = (line, face, size) => measure(line, face, size).width;
  app = BrowserApp(JSON.stringify({ ...launch, data_dir: DATA }), completed(tick), width);
  runFrame = app.tick;
  thinker = thinkerPort;
  thinker.onmessage = ({ data }) => app.receive_answer(data);
  // For the browser's console, and for the checks.
  Object.assign(self, { python, app });
  postMessage({ started: true, compiled: await compiled });
}

function completed({ persistent, ...tick }) {
  const keeping = storage.trouble ?? (persistent ? "safe" : "fragile");
  return JSON.stringify({ ...tick, keeping, has_lock: storage.hasLock });
}

// Files that were dropped together share a folder, so that a map finds its pictures.
function receive(reports) {
  const folder = `/tmp/received/${received++}`;
  for (const report of reports.filter((one) => one.bytes)) {
    report.text = `${folder}/${report.text.replaceAll("/", "-")}`;
    writeFile(python.FS, report.text, new Uint8Array(report.bytes));
    delete report.bytes;
  }
}

async function frame(tick) {
  receive(tick.reports);
  const commands = [];
  for (const command of JSON.parse(runFrame(completed(tick)))) {
    const [name, first, second] = command;
    if (name === "store") storage.note(first, second);
    else if (name === "search") thinker.postMessage(first);
    else if (name === "print" || name === "download") {
      commands.push([name, first.split("/").pop(), python.FS.readFile(first)]);
    } else commands.push(command);
  }
  const stored = storage.commit();
  if (commands.some(([name]) => name === "close")) await stored;
  postMessage({ commands });
}

onmessage = async ({ data }) => {
  try {
    if (data.locked) storage.grantLock();
    else await (data.launch ? start(data) : frame(data));
  } catch (error) {
    postMessage({ failure: failureOf(error) });
  }
};
