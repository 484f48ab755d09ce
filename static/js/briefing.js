// Finds which game is being waited for, and the build's heading and summary of it.
import { tr } from "./language.js";
import { settings } from "./stored.js";

const summariesOf = (game) =>
  Array.from(document.querySelectorAll("[data-summary]")).filter(
    (one) => one.dataset.summary === game,
  );

/** The game behind a control of the start screen, as the beginning of its record. */
export function setupOfTap(control) {
  const game = control.closest(".box")?.id.replace("box-", "");
  if (!game) return {};
  const usual = !control.dataset.do.startsWith("play-today") && settings()[`setup-${game}`];
  if (usual) return { ...usual, game };
  return { game, options: JSON.parse(summariesOf(game)[0].dataset.options) };
}

export function setupOfAddress() {
  const options = Object.fromEntries(new URLSearchParams(location.search));
  if (!/^#G[12]/i.test(location.hash)) return Promise.resolve({ game: options.game, options });
  return recordIn(location.hash.slice(3).toUpperCase())
    .then((record) => ({ ...record, question: options.ask && questionOf(record) }))
    .catch(() => ({})); // Python will say why
}

/** As in game/app/table/asked.py. */
function questionOf({ caption }) {
  const words = typeof caption === "string" ? caption.trim().replace(/\s+/g, " ") : "";
  return Array.from(words).slice(0, 200).join("") || tr("What is the best move?");
}

/** Only the first piece is unpacked, which holds all that comes before the moves. */
async function recordIn(digits) {
  const bits = digits
    .match(/[0-9A-V]{0,20000}/)[0]
    .replace(/./g, (digit) => Number.parseInt(digit, 32).toString(2).padStart(5, "0"));
  const bytes = Uint8Array.from(bits.match(/.{8}/g).slice(4), (byte) => Number.parseInt(byte, 2));
  const plain = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const text = new TextDecoder().decode((await plain.getReader().read()).value);
  return JSON.parse(text.replace(/,"moves":["[].*/, "}"));
}

/** A summary is given only for rules that the build knows, so that it is never untrue. */
export function briefing({ game, options, edition }) {
  const heading = document.getElementById(`heading-${game}`);
  if (!heading) return {};
  const wanted = { ...JSON.parse(heading.dataset.defaults), ...options };
  const fits = ({ dataset }) =>
    Object.entries(JSON.parse(dataset.options)).every(
      ([name, value]) => String(value) === String(wanted[name]),
    );
  return { heading, summary: edition ? undefined : summariesOf(game).find(fits) };
}
