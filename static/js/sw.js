// The service worker. A release is cached whole or not at all, and waits until it is asked for.

/** From the build: the release's id, the integrity hash of each of its files, and which of those
 * belong to each language. */
const { id, files, languages } = RELEASE;

// One owner's projects share an origin on GitHub Pages. One of them may be another copy of this,
// and any of them may delete what we have cached.
const PREFIX = `greed-and-glory:${registration.scope}:`;
const CACHE = PREFIX + id;

const spoken = new Set(); // by the pages that have asked

let filling = Promise.resolve();

async function fetchChecked(path, integrity) {
  // The HTTP cache saves a second download, but what it holds may be stale or damaged.
  const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  // A response that remembers a redirect cannot answer a navigation.
  return [path, response.redirected ? new Response(await response.blob(), response) : response];
}

/** The files of languages that nobody here speaks. A language's first, a rule page, has the same
 * name in every release, and so tells a new one what an older has cached. */
async function needless() {
  const idle = async ([code, paths]) =>
    spoken.has(code) || (await caches.match(paths[0])) ? [] : paths;
  return (await Promise.all(Object.entries(languages).map(idle))).flat();
}

async function missing() {
  const held = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const address = (path) => new URL(path, location).href;
  const settled = new Set([...held.map(({ url }) => url), ...(await needless()).map(address)]);
  return Object.entries(files).filter(([path]) => !settled.has(address(path)));
}

async function fetchMissing() {
  const answers = await Promise.all((await missing()).map((file) => fetchChecked(...file)));
  const cache = await caches.open(CACHE);
  await Promise.all(answers.map((answer) => cache.put(...answer)));
}

/** One attempt at a time, so that no file is fetched twice. */
function fill() {
  filling = filling.then(fetchMissing, fetchMissing);
  return filling;
}

async function install() {
  try {
    await fill();
  } catch (error) {
    await caches.delete(CACHE); // storage may have filled up half-way
    throw error;
  }
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** A page asks to "check", to "fill", or to fill and "take over", and names its language after a
 * colon. It is told what is cached. */
async function serve({ data, ports: [page] }) {
  const [wish, language] = data.split(":");
  spoken.add(language);
  if (wish !== "check") await fill().catch(() => {}); // the reply tells of a failure
  const isWhole = (await missing()).length === 0;
  if (isWhole && wish === "take over") skipWaiting();
  page?.postMessage({ id, isWhole });
}

async function answer(request, path) {
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(serve(event)));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const asked = address.slice(registration.scope.length).replace(/^(index(\.html)?)?$/, "./");
  // Some hosts redirect x.html to x, and then that is the address that people keep.
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(files, name));
  if (path) event.respondWith(answer(event.request, path));
});
