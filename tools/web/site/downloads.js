// Fetches the site's files. Each has a name of its own for every version, and a known size.

const RETRY_MS = 3000, SLICE_BYTES = 256 * 1024;

export class DownloadFailed extends Error {}

export const addressOf = (file) => new URL(`../${file.path}`, import.meta.url).href;

// `heard` gets the size of each piece as it arrives.
export async function download(file, heard = () => {}) {
  try {
    const reader = (await fetch(addressOf(file))).body.getReader();
    const bytes = new Uint8Array(file.size);
    let size = 0;
    for (let piece; !(piece = await reader.read()).done; size += piece.value.length) {
      bytes.set(piece.value, size);
      heard(piece.value.length);
    }
    // A school's sign-in page may answer in the file's place.
    if (size !== file.size) throw new Error(`it has ${size} bytes, not ${file.size}`);
    return bytes;
  } catch (error) {
    throw new DownloadFailed(`${file.path}: ${error.message}`);
  }
}

// Megabytes in one go would block the page. A worker has nothing else to do.
function inSlices(bytes) {
  let start = 0;
  return new ReadableStream({
    async pull(stream) {
      if (self.document && !document.hidden) await new Promise((resolve) => setTimeout(resolve));
      stream.enqueue(bytes.subarray(start, (start += SLICE_BYTES)));
      if (start >= bytes.length) stream.close();
    },
  });
}

// The build compresses what it can, as a plain file host may not.
export async function inflate(file, heard) {
  const packed = inSlices(await download(file, heard));
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

// A pack is one line of JSON with the size of each file, and then their contents.
export async function unpack(file, heard) {
  const bytes = await inflate(file, heard);
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
}

// For what is fetched behind the game's back: it waits for the connection to return.
export async function patiently(fetching) {
  for (;;) {
    try {
      return await fetching();
    } catch (error) {
      if (!(error instanceof DownloadFailed)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
