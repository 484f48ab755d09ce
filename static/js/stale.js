// The window event `gg-stale` tells that the page may no longer be true: another tab has stored
// something, or a minute has ended, which may be the last of the day.
const MINUTE_MS = 60000;
const GATHER_MS = 20; // a restore in another tab makes an event for each thing that it stores

let isGathering = false;

const tell = () => dispatchEvent(new Event("gg-stale"));

// A sibling project's event counts too, since it may have made room.
addEventListener("storage", () => {
  if (isGathering) return;
  isGathering = true;
  setTimeout(() => {
    isGathering = false;
    tell();
  }, GATHER_MS);
});

(function awaitMinute() {
  const wake = () => {
    awaitMinute();
    if (["menu", "over"].includes(document.documentElement.dataset.state)) tell();
  };
  setTimeout(wake, MINUTE_MS - (Date.now() % MINUTE_MS));
})();
