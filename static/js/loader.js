// Runs first, inlined in the page as a classic script in old syntax, so that even a browser that
// can run nothing else gets its message.
import { setupOfAddress } from "./briefing.js";
import { download } from "./downloads.js";
import {
  fail,
  isLoading,
  offer,
  restoreTheme,
  say,
  showCard,
  showProgress,
  showStartScreen,
} from "./first-screen.js";
import { fetchLanguage, release, showLanguage, tr } from "./language.js";
import { standInForIndexedDB } from "./no-database.js";

const TOO_OLD = tr(
  "This browser cannot run the games: they need WebAssembly, in {browsers} or newer.",
);
const BROKEN = tr("The games could not be loaded: check your connection and try again.");
const STALLED = tr("This is taking longer than it should: keep waiting, or try again.");
const PATIENCE_MS = 20000;
const BRIEF_AFTER_MS = 1000; // to draw rules that nobody has time to read would only slow the start
const DOWNLOAD_SHARE = 0.9; // of the progress bar; the rest is Python starting

let translated; // resolves once the page is in its language
let stallTimer;
let isFetching = true;

function isCapable() {
  return Boolean(
    window.WebAssembly?.Tag &&
      window.DecompressionStream &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in srgb, red, red)"),
  );
}

function advance(fraction) {
  if (!isLoading()) return;
  isFetching = fraction < 1;
  showProgress(fraction * DOWNLOAD_SHARE);
  say(fraction < 1 ? tr("Fetching the games…") : tr("Laying the table…"));
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => isLoading() && say(STALLED, { retry: true }), PATIENCE_MS);
}

function add(tag, attributes) {
  return new Promise((onload, onerror) => {
    const element = Object.assign(document.createElement(tag), attributes, { onload, onerror });
    document.head.append(element);
  });
}

/** The downloads wait for `turn`. */
async function load(turn) {
  // PyScript and Pyodide report most failures to nobody.
  // A script that is done, with the page still loading, has failed too.
  for (const type of ["error", "unhandledrejection", "py:done"]) {
    addEventListener(type, () => fail(BROKEN));
  }
  standInForIndexedDB();
  // Nothing here switches stacks, since Safari cannot. Pyodide would use it for every callback.
  delete WebAssembly.Suspending;
  advance(0);
  await turn;
  for (const href of release.pyscript) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
    );
  }
  const run = (src) => add("script", { type: "module", src });
  await Promise.all([
    download(release.downloads, advance),
    translated.then(() => run(release.app)),
    ...release.pyodide.map(run), // which PyScript would ask for one after the other, and late
  ]).catch(() => fail(BROKEN));
}

/** Or to a sheet or a list, after a reload. */
function leadsToGame() {
  const isElsewhere =
    history.state?.includes?.("[") && !history.state.startsWith('[["start-screen"]');
  return /[?&]game=/i.test(location.search) || /^#\w/.test(location.hash) || isElsewhere;
}

function begin() {
  const query = new URLSearchParams(location.search);
  const isPoster = query.get("poster") === "1";
  const slow = setTimeout(() => showCard({}), BRIEF_AFTER_MS);
  translated = fetchLanguage().then(() => clearTimeout(slow));
  const brief = (how) =>
    translated.then(setupOfAddress).then((setup) => isLoading() && showCard(setup, how));
  if (isPoster) {
    brief({ isPoster });
    offer(query.has("ask") ? tr("Answer") : tr("Play"), () => Promise.all([brief(), load()]));
    return;
  }
  if (leadsToGame()) {
    showCard({});
    setTimeout(() => isFetching && brief(), BRIEF_AFTER_MS);
    load();
  } else {
    // On a slow line, the downloads would hold up the language and with it the start screen.
    load(translated.then(() => isLoading() && showStartScreen()));
  }
}

restoreTheme();
showLanguage();
if (isCapable()) begin();
else fail(TOO_OLD.replace("{browsers}", BROWSERS));
