// Brings the page up to date with new markup: patches what differs, keeps the focus somewhere
// useful, and starts the motions that need to know where things were.
import morphdom from "morphdom";
import { animate } from "./motion.js";

// Where the focus goes when its control has gone: the first of these that is on the page.
const HEIRS = ["[data-usual]", "#dock [data-move]", "[data-choice]", "[data-haven]"];
const CHOICE = "[data-choice], [data-move]";
const TYPED = "[type=text], textarea:not([readonly])";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const decoder = new TextDecoder("utf-16le");
const BUTTON = /<button[^>]* (id="[^"]*")[^>]*>.*?<\/button>/gs;

let buttons = new Set(); // the markup of each on the page
let opener = ""; // the id of the control that opened the present dialog

// `markup` comes as UTF-16 bytes: Pyodide hands a string over letter by letter, which is
// slow and leaves garbage for each one.
export function patch(markup) {
  const root = document.getElementById("app");
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const wasDialog = root.querySelector("[role=dialog]");
  const hadChoice = focused?.matches(CHOICE);
  const moved = [];
  const screen = () => root.querySelector("#main > :last-child")?.className;
  const wasScreen = screen();

  const next = document.createElement("div");
  next.innerHTML = withoutRepeats(decoder.decode(markup));
  morphdom(root, next, {
    childrenOnly: true,
    onNodeAdded: (node) => node.dataset?.flyFrom && moved.push(node),
    onBeforeElUpdated(from, to) {
      if (to.hasAttribute("data-same") || from.isEqualNode(to)) return false;
      if (to.dataset.walk && to.dataset.walk !== from.dataset.walk) moved.push(from);
      // Patching the field under somebody's fingers would move their caret. While they are in
      // another tab, it must follow what they store there.
      if (from !== focused || !from.matches(TYPED) || !document.hasFocus()) return true;
      if (to.hasAttribute("aria-invalid")) from.setAttribute("aria-invalid", "true");
      else from.removeAttribute("aria-invalid");
      return false;
    },
  });

  if (screen() !== wasScreen) scrollTo(0, 0);
  // An embed that the reader is not using must never take their focus.
  if (window === top || document.hasFocus()) keepFocus(root, focused, wasDialog, hadChoice);
  if (moved.length && !stillness.matches) requestAnimationFrame(() => moved.forEach(animate));
}

// Parsing is the largest part of a tap, and most of a board is buttons that have not changed.
// Each of those becomes a stub, which morphdom matches to the real one by its id.
function withoutRepeats(markup) {
  const shown = buttons;
  buttons = new Set();
  return markup.replace(BUTTON, (button, id) => {
    buttons.add(button);
    return shown.has(button) ? `<button ${id} data-same></button>` : button;
  });
}

function keepFocus(root, focused, wasDialog, hadChoice) {
  const dialog = root.querySelector("[role=dialog]");
  if (dialog) {
    if (!wasDialog) opener = focused?.id ?? "";
    if (dialog.contains(document.activeElement)) return;
    if (dialog.contains(focused))
      focus(focused); // it has only been moved
    else focus(document.getElementById(focused?.dataset.heir) ?? dialog);
    return;
  }
  if (!focused) return;
  // The prompt only holds the focus until there is a move to make.
  const isDone = focused.id === "prompt" || (hadChoice && !focused.matches(CHOICE));
  if (isDone) focus(heir());
  else if (document.activeElement !== focused) {
    focus(document.getElementById(wasDialog ? opener : focused.id) ?? heir());
  }
}

function heir() {
  return HEIRS.map((selector) => document.querySelector(selector)).find(Boolean);
}

// On a page that opened on a turn, the first Tab goes straight to that turn's move.
addEventListener("keydown", (event) => {
  const isTurn = document.documentElement.dataset.state === "turn";
  if (event.key !== "Tab" || event.target !== document.body || !isTurn || window !== top) return;
  event.preventDefault();
  focus(heir());
});

function focus(element) {
  element?.focus({ preventScroll: true });
  // Only a keyboard needs to see it, and a frame must never scroll the post around it.
  if (window === top && element?.matches(":focus-visible"))
    element.scrollIntoView({ block: "nearest" });
}
