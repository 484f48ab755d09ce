// What the first screen needs to know of what is stored, before Python can read it properly.
const PREFIX = "greed-and-glory:";

export function settings() {
  try {
    return JSON.parse(localStorage.getItem(`${PREFIX}settings`)) ?? {};
  } catch {
    return {}; // damaged, or storage is blocked
  }
}

/** Whether the ladder may have been climbed. */
export function hasRecord() {
  try {
    return Object.keys(localStorage).some((name) => name.startsWith(`${PREFIX}played:`));
  } catch {
    return false;
  }
}

export function hasUnfinishedGame() {
  try {
    const isUnfinished = (name) => !localStorage.getItem(name).includes('"over":true');
    return Object.keys(localStorage).some(
      (name) => name.startsWith(`${PREFIX}game:`) && isUnfinished(name),
    );
  } catch {
    return false;
  }
}
