// A finger looks before it plays. Whichever [data-peek] it is on or slides near is marked
// `data-peeked`. A tap goes through as ever. Lifting after a hold or a slide plays nothing:
// the mark stays, as "lifted", until the next touch.
import { isFinger } from "./finger.js";

const HOLD_MS = 500;
const SLIDE_PIXELS = 12;

let down; // the last `pointerdown`
let press = null; // the finger that is down
let wasLook = false; // whether the click that may follow its lifting ends a look

function mark(control, state = "held") {
  for (const other of document.querySelectorAll("[data-peeked]")) delete other.dataset.peeked;
  if (control) control.dataset.peeked = state;
}

// The nearest, within its own width, so that the mark does not flicker between neighbours.
function nearest({ clientX, clientY }) {
  let best = null;
  let least = 1;
  for (const control of document.querySelectorAll("[data-peek]")) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / width;
    if (distance < least) [best, least] = [control, distance];
  }
  return best;
}

function begin(event) {
  const control = event.target.closest("[data-peek]");
  const isAmong = control || event.target.parentElement?.querySelector(":scope > [data-peek]");
  const looks = event.isPrimary && (isFinger(event) || event.pointerType === "pen");
  press = isAmong && looks ? { start: event, hasSlid: false } : null;
  wasLook = false;
  mark(press && control);
}

addEventListener("pointerdown", (event) => {
  down = event;
  begin(event);
});

// Only now may a finger that called itself a mouse be known for one.
addEventListener("touchstart", () => down && !press && begin(down), { passive: true });

addEventListener("pointermove", (event) => {
  if (!press || !event.isPrimary) return;
  const { clientX, clientY } = press.start;
  press.hasSlid ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLIDE_PIXELS;
  if (press.hasSlid) mark(nearest(event));
});

addEventListener("pointerup", (event) => {
  if (!press) return;
  const control = document.querySelector("[data-peeked]");
  wasLook = press.hasSlid || (control && event.timeStamp - press.start.timeStamp > HOLD_MS);
  mark(control, "lifted");
  press = null;
});

addEventListener("pointercancel", () => {
  press = null;
  mark(null);
});

addEventListener("contextmenu", (event) => press && event.preventDefault());

addEventListener(
  "click",
  (event) => {
    if (wasLook && event.detail) event.stopPropagation(); // a key's click has no detail
    wasLook = false;
  },
  { capture: true },
);
