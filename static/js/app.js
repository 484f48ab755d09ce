// Added by the loader. Importing PyScript starts Python, which imports this module as
// `pyscript.js_modules.page`.
import "pyscript";
import { keepOffline } from "./offline.js";
import "./peek.js";
import "./stale.js";
import "./stroke.js";

export { draw } from "./art.js";
export { isFinger } from "./finger.js";
export { update } from "./offline.js";
export { patch } from "./patch.js";
export { skim } from "./skim.js";

// Only now, so that filling the offline cache does not compete with the first visit.
addEventListener("py:done", keepOffline, { once: true });
