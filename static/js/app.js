// Added by the loader. Importing PyScript starts Python, which then finds `ggPatch` in place.
import { hooks } from "pyscript";
import { keepOffline } from "./offline.js";
import { patch } from "./patch.js";

window.ggPatch = patch;

// Before a script, PyScript compiles its own Python package, which takes a tenth of our start.
// game/web needs only `js` and `pyodide`, so its script runs without. An exception in it is then
// an unhandled rejection, which the loader reports.
hooks.main.onReady.add((runner, script) => {
  if (script.id !== "entry-script") return;
  runner.runAsync = async (code) => runner.interpreter.runPython(code);
});

// Only now, so that filling the offline cache does not compete with the first visit.
addEventListener("py:done", keepOffline, { once: true });
