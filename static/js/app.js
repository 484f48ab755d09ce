// Added by the loader. Importing PyScript starts Python, which then finds `ggPatch` in place.
import { hooks } from "pyscript";
import { keepOffline } from "./offline.js";
import { patch } from "./patch.js";

window.ggPatch = patch;

hooks.main.onReady.add(({ io }) => {
  // An exception that ends the entry script arrives here as an Error; other output is text.
  io.stderr = (output) => {
    console.error(output);
    if (output instanceof Error) dispatchEvent(new Event("gg-broken"));
  };
});

// Only now, so that filling the offline cache does not compete with the first visit.
addEventListener("py:done", keepOffline, { once: true });
