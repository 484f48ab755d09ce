// Registers the service worker and keeps <html data-offline> at "ready" (this release is cached
// whole) or "update" (a newer one is too). The window event `gg-offline` tells of each change,
// and `gg-update` asks for the newer release.

function report(status) {
  if (document.documentElement.dataset.offline === status) return;
  document.documentElement.dataset.offline = status;
  dispatchEvent(new Event("gg-offline"));
}

async function register() {
  // A frame on another site has storage of its own, and in WebKit its worker breaks the page's.
  if (window.top !== window) return undefined;
  try {
    return await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    return undefined; // plain HTTP, or storage is blocked: the games still play online
  }
}

export async function keepOffline() {
  const registration = await register();
  if (!registration) return;
  let serving = registration.active; // the worker of the release that this page runs

  function review() {
    serving ??= registration.active;
    if (!serving) return;
    // If ours is no longer the active one, another tab has accepted the update.
    if (registration.waiting || registration.active !== serving) report("update");
    else if (serving.state === "activated") report("ready");
  }

  function watch() {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = review;
    }
    review();
  }

  function lookForUpdate() {
    if (!document.hidden) registration.update().catch(() => {}); // offline is no failure
  }

  function update() {
    const worker = registration.waiting;
    if (!worker) return location.reload();
    worker.onstatechange = () => worker.state === "activated" && location.reload();
    worker.postMessage("take over");
  }

  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  addEventListener("gg-update", update);
  watch();
}
