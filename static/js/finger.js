// The one place that tells a finger from a mouse. From iOS 18.2 a finger can report the
// `pointerType` "mouse", and only its touch events tell.
const TOUCH_TO_CLICK_MS = 500;

let touches = 0;
let liftedAt = -Infinity;

for (const type of ["touchstart", "touchend", "touchcancel"]) {
  const note = (event) => {
    touches = event.touches.length;
    liftedAt = event.timeStamp;
  };
  addEventListener(type, note, { capture: true, passive: true });
}

/** Such a finger is not known yet at its `pointerdown`, which comes before its `touchstart`. */
export function isFinger({ pointerType, timeStamp }) {
  return pointerType === "touch" || touches > 0 || timeStamp - liftedAt < TOUCH_TO_CLICK_MS;
}
