// Added by the loader. Importing PyScript starts Python, which then finds `ggPatch` in place.
import { hooks } from "pyscript";
import { keepOffline } from "./offline.js";
import { patch } from "./patch.js";

window.ggPatch = patch;

hooks.main.onReady.add(({ io }) => {
  // An exception that ends the entry script arrives here, and the loader must hear of it.
  io.stderr = (output) => (output instanceof Error ? reportError(output) : console.error(output));
});

// Only now, so that filling the offline cache does not compete with the first visit.
addEventListener("py:done", keepOffline, { once: true });
