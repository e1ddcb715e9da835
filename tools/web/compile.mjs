// node compile.mjs PYODIDE FOLDER: compiles FOLDER/jobs.json into that folder. See compiling.py.

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
const python = await loadPyodide();
// The header's flag says that there is no source to compare with.
const compile = python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from pyodide.ffi import to_js
HEADER = MAGIC_NUMBER + bytes([1]) + bytes(11)
lambda name, source, level: to_js(HEADER + marshal.dumps(compile(source.encode(), name, "exec", 0, True, level)))
`);
for (const [key, ...job] of JSON.parse(readFileSync(join(folder, "jobs.json"), "utf8"))) {
  writeFileSync(join(folder, "draft"), compile(...job));
  renameSync(join(folder, "draft"), join(folder, key));
}
