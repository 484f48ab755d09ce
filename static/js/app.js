// Added by the loader. Importing PyScript starts Python, which imports this module as
// `pyscript.js_modules.page`.
import { hooks } from "pyscript";
import { keepOffline } from "./offline.js";
import "./peek.js";
import "./stale.js";
import "./stroke.js";

export { draw } from "./art.js";
export { isFinger } from "./finger.js";
export { lookForUpdate, update } from "./offline.js";
export { patch } from "./patch.js";
export { skim } from "./skim.js";
export { loadSounds, playSound, wakeSound } from "./sound.js";

let failedImports = 0;

/** A script that is fetched only now. */
function late(path) {
  const address = new URL(path, location);
  if (failedImports) address.search = failedImports; // a browser remembers a failed import
  return import(address).catch((error) => {
    failedImports++;
    throw error;
  });
}

/** Loads the page anew, in place of the screen behind the open sheet, so that Back skips both. */
export function reopen(query) {
  const go = () => location.replace(query);
  const [, behind] = JSON.parse(history.state) ?? []; // see game/app/shell/trail.py
  if (!behind) return go();
  addEventListener("popstate", go, { once: true });
  history.back();
}

const { dataset } = document.documentElement;
export const tune = async (...table) => (await late(dataset.relayCode)).tune(...table);
export const beginPdf = async (...paper) => (await late(dataset.pdfCode)).begin(...paper);

// Before a script, PyScript would write out its Python package and import it from those files,
// which is a third of our start. The game's archive has it as bytecode. An exception in the script
// is then an unhandled rejection, which the loader reports.
hooks.main.onReady.add((runner) => {
  Object.assign(runner, { run: (code) => runner.interpreter.runPython(code) });
});

// Only now, so that filling the offline cache does not compete with the first visit.
addEventListener("py:done", keepOffline, { once: true });
