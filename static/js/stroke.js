// A drag within [data-strokes] marks each [data-cell] that it crosses `data-wet`. On lifting, their
// names go to the app as one input, through the field whose id `data-strokes` gives.
const STEP_PIXELS = 4; // so that a quick drag skips no cell
const PEN_MS = 1500; // so long after a pen was near, its hand is taken to be near too

let stroke = null;
let penAt = -Infinity;
let hasPalmLifted = false;
const landedAt = new Map(); // by pointer

function reach({ clientX, clientY }) {
  const [x, y] = stroke.at ?? [clientX, clientY];
  const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / STEP_PIXELS) || 1;
  for (let step = 1; step <= steps; step++) {
    const along = (from, to) => from + ((to - from) * step) / steps;
    const under = document.elementFromPoint(along(x, clientX), along(y, clientY));
    const cell = under?.closest("[data-cell]");
    if (cell) stroke.cells.add(cell);
    cell?.toggleAttribute("data-wet", true);
  }
  stroke.at = [clientX, clientY];
}

function lift() {
  const cells = [...(stroke?.cells ?? [])];
  for (const cell of cells) cell.removeAttribute("data-wet");
  stroke = null;
  return cells.map((cell) => cell.dataset.cell);
}

const isOurs = (event) => stroke?.pointerId === event.pointerId;

/** Anything that is down while a pen is about, even if it landed first. */
const isPalm = ({ pointerId, pointerType }) =>
  pointerType !== "pen" &&
  (stroke?.pointerType === "pen" || landedAt.get(pointerId) < penAt + PEN_MS);

for (const type of ["pointerdown", "pointermove", "pointerup"]) {
  addEventListener(type, ({ pointerType, timeStamp }) => {
    if (pointerType !== "pen") return;
    penAt = timeStamp;
    if (stroke?.pointerType !== "pen") lift();
  });
}

addEventListener("pointerdown", (event) => {
  landedAt.set(event.pointerId, event.timeStamp);
  if (isPalm(event)) return;
  lift(); // a second finger calls the stroke off
  const area = event.target.closest("[data-strokes]");
  if (!area || !event.isPrimary || event.button) return;
  const { pointerId, pointerType } = event;
  const field = document.getElementById(area.dataset.strokes);
  stroke = { pointerId, pointerType, field, cells: new Set() };
  reach(event);
});

addEventListener("pointermove", (event) => isOurs(event) && reach(event));

addEventListener("pointercancel", (event) => {
  landedAt.delete(event.pointerId);
  if (isOurs(event)) lift();
});

// A palm's click would paint too. A key's has no `detail`.
addEventListener(
  "click",
  (event) => {
    const isStray = hasPalmLifted && event.detail && event.target.closest("[data-cell]");
    if (isStray) event.stopPropagation();
  },
  { capture: true },
);

addEventListener("pointerup", (event) => {
  hasPalmLifted = isPalm(event);
  landedAt.delete(event.pointerId);
  if (!isOurs(event)) return;
  const { field } = stroke;
  field.value = lift().join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
