// Keeps one whole version of the site for use offline. A new one is fetched in full before any page starts with it.
// A page that is playing the old one keeps all its files.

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

// The top folder's files are this version's. The others may be any version's, as their names tell them apart.
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const path = address.slice(registration.scope.length) || PAGE;
  const kept = path.includes("/") ? await caches.match(address) : await caches.match(path, { cacheName: CACHE });
  return kept ?? fetch(request);
}

// Old versions go once the only page that is open is of this one.
async function tidyUp(pagesVersion) {
  const pages = (await clients.matchAll({ includeUncontrolled: true })).filter((page) => page.url.startsWith(registration.scope));
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (pagesVersion !== VERSION || pages.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install().then(() => void skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidyUp(event.data)));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
