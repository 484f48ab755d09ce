// What shows until Python takes over: the start screen as the build drew it, or a card with the
// progress, a message and one button. A tap made early waits in <html data-early>.
import { briefing, setupOfTap } from "./briefing.js";
import { tr } from "./language.js";
import { hasRecord, hasUnfinishedGame, settings } from "./stored.js";

const EARLY_TAP = "early"; // the note of its history entry: see game/app/shell/trail.py
const root = document.documentElement;
const part = (name) => document.getElementById(`boot-${name}`);
const card = document.getElementById("boot");
const plainHeading = part("heading").innerHTML;
let tapped; // the control of the last early tap

/** The theme chosen on an earlier visit, which Python would set too late for this screen. */
export function restoreTheme() {
  const { theme } = settings();
  if (theme) root.setAttribute("data-theme", theme);
}

export function isLoading() {
  return root.getAttribute("data-state") === "loading";
}

export function showStartScreen() {
  for (const box of document.querySelectorAll(".box")) {
    const hasSetup = Boolean(settings()[box.id.replace("box", "setup")]);
    box.classList.toggle("remembered", hasSetup || hasRecord());
  }
  root.toggleAttribute("data-resumable", hasUnfinishedGame());
  forgetTap();
  const listeners = { click: onTap, keydown: onKey, popstate: onHistory };
  for (const [type, listener] of Object.entries(listeners)) {
    addEventListener(type, listener, true);
    addEventListener("py:done", () => removeEventListener(type, listener, true));
  }
  addEventListener("py:done", () => root.removeAttribute("data-resumable"));
}

export function showCard(setup, { isPoster = false } = {}) {
  const { heading, summary } = briefing(setup);
  const isBriefing = Boolean(summary) && !isPoster;
  part("heading").innerHTML = heading?.innerHTML ?? plainHeading;
  if (heading && setup.question) showQuestion(setup.question);
  part("summary").innerHTML = isBriefing ? summary.innerHTML : "";
  card.firstElementChild.classList.toggle("briefing", isBriefing);
  card.hidden = false;
  root.setAttribute("data-boot", "card");
}

/** In place of the game's blurb. */
function showQuestion(text) {
  const blurb = part("heading").querySelector("p");
  Object.assign(blurb, { id: "boot-question", dir: "auto", textContent: text });
}

function onTap({ target }) {
  if (!isLoading()) return;
  if (target === part("back")) goBack();
  else if (target.closest("#app [data-do]")) {
    tapped = target.closest("[data-do]");
    keepTap();
    if (window === top && history.state !== EARLY_TAP) history.pushState(EARLY_TAP, "");
  }
}

function onKey({ key }) {
  if (key === "Escape" && root.hasAttribute("data-early")) goBack();
}

function onHistory({ state }) {
  if (!isLoading()) return;
  if (state === EARLY_TAP && tapped) keepTap();
  else forgetTap();
}

function goBack() {
  if (history.state === EARLY_TAP) history.back();
  forgetTap();
}

function keepTap() {
  root.setAttribute("data-early", tapped.dataset.do);
  showCard(setupOfTap(tapped));
  Object.assign(part("back"), { hidden: false, textContent: tr("Back") });
  part("back").focus({ preventScroll: true });
}

function forgetTap() {
  root.removeAttribute("data-early");
  root.setAttribute("data-boot", "menu");
  card.hidden = true;
  tapped?.focus();
}

export function showProgress(fraction) {
  part("progress").hidden = false;
  part("progress").setAttribute("aria-label", tr("Loading"));
  const step = Math.ceil(fraction * 25) / 25; // each change is painted
  part("progress").value = step;
  part("line").style.width = `${step * 100}%`;
}

export function say(text, { retry = false } = {}) {
  if (part("message").textContent !== text) part("message").textContent = text; // announced once
  if (retry) offer(tr("Try again"), () => location.reload());
  else part("button").hidden = true;
}

export function offer(label, action) {
  part("progress").hidden = true;
  Object.assign(part("button"), { hidden: false, textContent: label, onclick: action });
}

export function fail(text) {
  if (!isLoading()) return;
  root.setAttribute("data-state", "error");
  root.setAttribute("data-boot", "failed");
  Object.assign(card, { className: "failed", hidden: false });
  part("back").hidden = true;
  say(text, { retry: true });
}
