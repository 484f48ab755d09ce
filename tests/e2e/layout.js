// Gives what is wrong with the page's layout: whatever is needed but too small, off the screen,
// covered or cut short. `least` is the smallest side of a control, and `leastTile` of a board's tile.
// `size`, if given, is the width and height that the screen must have.
({ least, leastTile, size }) => {
  const faults = new Set();
  if (size && `${size}` !== `${innerWidth},${innerHeight}`)
    faults.add("the screen is another size");
  const name = (element) =>
    element.id || `${element.localName}.${element.getAttribute("class") ?? ""}`;
  const front = document.querySelector("[role=dialog]") ?? document.getElementById("app");
  const SCROLLS = ".menu, .library, .body, .scroll, .recap span, .options, .story p, .note p";
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".sr-only");
  const shown = (selector) => [...front.querySelectorAll(selector)].filter(isShown);
  const isWithin = (inner, outer) =>
    inner.left > outer.left - 1.5 &&
    inner.right < outer.right + 1.5 &&
    inner.top > outer.top - 1.5 &&
    inner.bottom < outer.bottom + 1.5;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  for (const box of [document.documentElement, ...shown(SCROLLS)]) {
    if (box.scrollWidth > box.clientWidth + 1) faults.add(`${name(box)} scrolls sideways`);
  }

  const controls = shown("button, a.button, select, input:not([hidden])");
  for (const control of controls) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < (control.matches(".tile") ? leastTile : least) - 0.5) {
      faults.add(
        `${control.matches(".tile") ? "a tile" : name(control)} is ${Math.round(width)} by ${Math.round(height)}`,
      );
    }
  }

  // A tap at a control's middle must reach it.
  for (const control of controls.filter((one) => !one.closest(SCROLLS))) {
    const box = control.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!isWithin(box, screen)) faults.add(`${name(control)} is off the screen`);
    else if (!control.contains(hit)) faults.add(`${name(control)} is covered by ${name(hit)}`);
  }

  // Most of each piece, card and die must be on top, also of what takes no taps.
  // A scene that has the whole stage is meant to hide the pieces.
  const everything = document.head.appendChild(document.createElement("style"));
  everything.sheet.insertRule(
    "#app :is(.emblem, .token, .card, .die, .count, .note, [data-solid]) { pointer-events: auto !important }",
  );
  for (const thing of shown(".piece .emblem:not(.staged *), .slot .card, .die, #prompt, .note")) {
    if (thing.closest(SCROLLS)) continue;
    const box = thing.getBoundingClientRect();
    const owner = thing.closest(".piece, .slot") ?? thing;
    const points = [
      [0.5, 0.5],
      [0.3, 0.3],
      [0.7, 0.3],
      [0.3, 0.7],
      [0.7, 0.7],
    ];
    const hits = points.map(([x, y]) =>
      document.elementFromPoint(box.x + x * box.width, box.y + y * box.height),
    );
    const others = hits.filter((hit) => !owner.contains(hit));
    if (!isWithin(box, screen)) faults.add(`${name(owner)} is off the screen`);
    else if (others.length > 1) faults.add(`${name(owner)} is covered by ${name(others[0])}`);
  }
  everything.remove();

  // No text may leave its control, or be clipped. Only a player's name, in <bdi>, may end in "…".
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent) || parent.closest("svg, textarea, .handover"))
      continue;
    if (getComputedStyle(parent).clipPath !== "none") continue; // for a screen reader only
    if (
      parent.localName === "bdi" &&
      parent.scrollWidth > parent.clientWidth &&
      parent.clientWidth
    ) {
      if (parent.clientWidth < 24) faults.add(`a name has ${parent.clientWidth} px`);
      continue;
    }
    const range = document.createRange();
    range.selectNode(text);
    const line = range.getBoundingClientRect();
    const slack = Number.parseFloat(getComputedStyle(parent).fontSize) * 0.35; // a line's leading
    const words = new DOMRect(line.x, line.y + slack, line.width, line.height - 2 * slack);
    const label = `"${text.data.trim().slice(0, 24)}"`;
    if (Number.parseFloat(getComputedStyle(parent).fontSize) < 9.9) faults.add(`${label} is tiny`);
    let box = parent;
    // An imported table alone may scroll sideways, as in a spreadsheet.
    for (; box !== front && !box.matches(`${SCROLLS}, .grid`); box = box.parentElement) {
      const confines =
        box.matches("button:not(.bare)") || getComputedStyle(box).overflowX !== "visible";
      if (confines && !isWithin(words, box.getBoundingClientRect()))
        faults.add(`${label} is cut by ${name(box)}`);
    }
    if (box === front && !isWithin(words, screen)) faults.add(`${label} is off the screen`);
  }
  return [...faults];
};
