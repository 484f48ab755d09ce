// What the first screen can show: progress, a message and one button.
const root = document.documentElement;
const progress = document.getElementById("boot-progress");
const message = document.getElementById("boot-message");
const button = document.getElementById("boot-button");

/** The theme chosen on an earlier visit, which Python would set too late for this screen. */
export function restoreTheme() {
  try {
    const { theme } = JSON.parse(localStorage.getItem("greed-and-glory:settings"));
    if (theme) root.setAttribute("data-theme", theme);
  } catch {
    // nothing is stored, or storage is blocked
  }
}

export function isLoading() {
  return root.getAttribute("data-state") === "loading";
}

export function showProgress(fraction) {
  progress.hidden = false;
  progress.value = fraction;
}

export function say(text, { retry = false } = {}) {
  if (message.textContent !== text) message.textContent = text; // announced once
  if (retry) offer("Try again", () => location.reload());
  else button.hidden = true;
}

export function offer(label, action) {
  progress.hidden = true;
  button.hidden = false;
  button.textContent = label;
  button.onclick = action;
}

export function fail(text) {
  if (!isLoading()) return;
  root.setAttribute("data-state", "error");
  document.getElementById("boot").className = "failed";
  say(text, { retry: true });
}
