// A drag within [data-strokes] marks each [data-cell] that it crosses `data-wet`. On lifting, their
// names go to the app as one input, through the field whose id `data-strokes` gives.
const STEP_PIXELS = 4; // so that a quick drag skips no cell

let stroke = null;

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

addEventListener("pointerdown", (event) => {
  // A palm beside a pen is passed over. A second finger calls the stroke off.
  if (stroke && stroke.pointerType !== event.pointerType && event.pointerType !== "pen") return;
  lift();
  const area = event.target.closest("[data-strokes]");
  if (!area || !event.isPrimary || event.button) return;
  const { pointerId, pointerType } = event;
  const field = document.getElementById(area.dataset.strokes);
  stroke = { pointerId, pointerType, field, cells: new Set() };
  reach(event);
});

addEventListener("pointermove", (event) => isOurs(event) && reach(event));
addEventListener("pointercancel", (event) => isOurs(event) && lift());

addEventListener("pointerup", (event) => {
  if (!isOurs(event)) return;
  const { field } = stroke;
  field.value = lift().join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
