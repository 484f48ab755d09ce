// Registers the service worker and keeps <html data-offline> at "ready" (this release is cached
// whole), "update" (a newer one is) or absent. The window event `gg-offline` tells of each change.

const CHECK_MS = 60000; // no event tells that a cache has been deleted

let registration;
let running; // the id of the release that this page runs
let reviews = 0;

function report(status) {
  const root = document.documentElement;
  if (root.dataset.offline === status) return;
  if (status) root.dataset.offline = status;
  else delete root.dataset.offline;
  dispatchEvent(new Event("gg-offline"));
}

/** Resolves to the worker's `id`, and whether its cache `isWhole`. */
function ask(worker, wish) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(`${wish}:${document.documentElement.lang}`, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

async function review() {
  const number = ++reviews;
  const claim = (status) => number === reviews && report(status); // a later review knows better
  const { active, waiting } = registration;
  if (!active) claim();
  if (active?.state !== "activated") return;
  let { id, isWhole } = await ask(active, "check");
  running ??= id;
  if (!isWhole) {
    claim();
    ({ isWhole } = await ask(active, "fill"));
  }
  if (isWhole) {
    // If ours is no longer the active release, another tab has accepted the update.
    const hasNewer = id !== running || (waiting && (await ask(waiting, "fill")).isWhole);
    claim(hasNewer ? "update" : "ready");
  } else if (waiting) ask(waiting, "take over"); // the host no longer has what ours lacks
}

function watch() {
  for (const worker of [registration.installing, registration.waiting, registration.active]) {
    worker?.addEventListener("statechange", review);
  }
  review();
}

async function check() {
  try {
    // Registering again is free, and needed if the first attempt failed or has been undone.
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    registration.addEventListener("updatefound", watch);
    watch();
  } catch {
    report(); // offline, on plain HTTP, or with storage blocked: the games play on
  }
}

export async function lookForUpdate() {
  await check();
  if (registration?.active) registration.update().catch(() => {}); // offline
}

/** Reloads the page into the newer release. */
export async function update() {
  const worker = registration?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  if (!(await ask(worker, "take over")).isWhole) review();
}

export function keepOffline() {
  // A frame on another site has storage of its own, and in WebKit its worker breaks the page's.
  if (window.top !== window) return;
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  addEventListener("online", lookForUpdate);
  setInterval(() => registration?.active && check(), CHECK_MS);
  lookForUpdate();
}
