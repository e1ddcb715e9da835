// A second Python, with numpy, for the computer players. See game/play/remote_thinker.py.

import { failureOf, startPython } from "./python.js";

const ANSWER = `
from base64 import b64decode, b64encode
import game.ai.arena, game.ai.einstein
from game.play.remote_thinker import answer
lambda search: b64encode(answer(b64decode(search))).decode()
`;

let answer;

onmessage = async ({ data: { files, compiled, port } }) => {
  try {
    // Searches that were asked for meanwhile have waited in the port.
    if (port) return void (port.onmessage = ({ data }) => port.postMessage(answer(data)));
    answer = (await startPython(files, compiled, ["code", "thinker"])).runPython(ANSWER);
    postMessage({ started: true });
  } catch (error) {
    postMessage({ failure: failureOf(error) });
  }
};
