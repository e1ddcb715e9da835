// Starts Pyodide in a worker, with packs of files in /app.

import { DownloadFailed, addressOf, inflate, unpack } from "./downloads.js";

// The key of the page's sentence for an error that ends a worker.
export function failureOf(error) {
  console.error(error);
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) return "cannot_run";
  return error instanceof DownloadFailed ? "no_connection" : "stopped";
}

function script(file) {
  return import(addressOf(file)).catch((error) => {
    throw error instanceof TypeError ? new DownloadFailed(error.message) : error;
  });
}

export async function compileRuntime(files, heard) {
  return WebAssembly.compile(await inflate(files.wasm, heard));
}

// `compiled` comes from `compileRuntime`. Workers that share it also share the browser's work on it.
export async function startPython(files, compiled, packs, heard) {
  const contents = Promise.all(packs.map((pack) => unpack(files[pack], heard)));
  // Python starts while the packs arrive. Their failure is heard further down.
  contents.catch(() => {});
  const [{ loadPyodide }, runtime, module, library] = await Promise.all([
    script(files.loader),
    script(files.runtime),
    compiled,
    inflate(files.library, heard),
  ]);
  // Pyodide would fetch and compile by itself, insist on a header that not every host sends, and hang on failure.
  const real = [self.fetch, WebAssembly.instantiateStreaming];
  const indexURL = new URL("./", import.meta.url).href;
  const python = await new Promise((resolve, reject) => {
    self.fetch = async (address, options) => {
      if (!String(address).startsWith(indexURL)) return real[0].call(self, address, options);
      return new Response(String(address).endsWith(".zip") ? library : null);
    };
    WebAssembly.instantiateStreaming = async (_, imports) => {
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(reject) };
    };
    const lockFileContents = { info: files.pyodideInfo, packages: {} };
    const options = { indexURL, lockFileContents, packageBaseUrl: indexURL, createPyodideModule: runtime.default };
    loadPyodide(options).then(resolve, reject);
  });
  [self.fetch, WebAssembly.instantiateStreaming] = real;
  for (const [name, bytes] of (await contents).flatMap((content) => [...content])) {
    writeFile(python.FS, `/app/${name}`, bytes);
  }
  python.runPython("import sys; sys.path.insert(0, '/app')");
  return python;
}

export function writeFile(FS, path, bytes) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  // Making a folder that is there throws at every level, which takes long.
  if (!FS.analyzePath(folder).exists) FS.mkdirTree(folder);
  FS.writeFile(path, bytes, { canOwn: true });
}
