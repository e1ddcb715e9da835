// Keeps one whole version of the site for use offline. A new one is fetched in full before it replaces the old,
// and never while a page is playing that.

const VERSION = "@VERSION@";
// Each file with its hash.
const FILES = @FILES@;

const PREFIX = `zahlenstein ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";

async function fetchChecked(path, integrity) {
  // Files in folders have their content's hash in their name, so an older version's copy is the same.
  const isNamedByContent = path.includes("/");
  const response =
    (isNamedByContent && (await caches.match(path))) ||
    // Some hosts add to a page, so it is known by its version instead.
    (await fetch(path, { integrity: path === PAGE ? "" : integrity, cache: isNamedByContent ? "default" : "no-cache" }));
  const content = await response.blob();
  if (!response.ok || (path === PAGE && !(await content.text()).includes(VERSION))) throw new Error(`${path} is not this version's`);
  // Made anew, because a page may not be answered with a response that was redirected.
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function install() {
  const entries = Object.entries(FILES);
  const responses = await Promise.all(entries.map((entry) => fetchChecked(...entry)));
  const cache = await caches.open(CACHE);
  await Promise.all(entries.map(([path], index) => cache.put(path, responses[index])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // An even newer version may be filling its cache.
  if (!registration.installing && !registration.waiting) await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === registration.scope ? PAGE : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

async function takeOverFrom(page) {
  // Whoever plays has the lock of tabs.js, or waits for it. A tab that is closing needs a moment to let go.
  await navigator.locks
    .request("zahlenstein-lock", { signal: AbortSignal.timeout(2500) }, () => void skipWaiting())
    .catch(() => page.postMessage("another tab is playing"));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(takeOverFrom(event.source)));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
