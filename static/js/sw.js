// The service worker. A release is cached whole or not at all, and waits until it is asked for.

/** From the build: the release's id, and the integrity hash of each of its files. */
const { id, files } = RELEASE;

// One owner's projects share an origin on GitHub Pages, and one may be another copy of this.
const PREFIX = `greed-and-glory:${registration.scope}:`;
const CACHE = PREFIX + id;

async function fetchChecked(path, integrity) {
  // The HTTP cache saves a second download, but what it holds may be stale or damaged.
  const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  return [path, response];
}

async function install() {
  const answers = await Promise.all(Object.entries(files).map((file) => fetchChecked(...file)));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(answers.map((answer) => cache.put(...answer)));
  } catch (error) {
    await caches.delete(CACHE); // storage is full
    throw error;
  }
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request, path) {
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length).replace(/^(index\.html)?$/, "./");
  if (Object.hasOwn(files, path)) event.respondWith(answer(event.request, path));
});
