// Chooses the page's language, and fetches what the build has made of it: see game/site/languages.py.
import { gunzip } from "./downloads.js";
import { settings } from "./stored.js";

const root = document.documentElement;
export const release = JSON.parse(document.getElementById("release").textContent);
const languages = JSON.parse(root.dataset.languages);

/** The one of ours that a tag such as "de-AT" stands for. */
function ours(tag) {
  const wanted = String(tag).trim().toLowerCase().replace("_", "-");
  const codes = Object.keys(languages);
  return (
    codes.find((code) => code.toLowerCase() === wanted) ??
    codes.find((code) => code.split("-")[0] === wanted.split("-")[0])
  );
}

const [, asked] =
  Array.from(new URLSearchParams(location.search)).find(([key]) => /^\s*lang\s*$/i.test(key)) ?? [];
const wishes = [asked, settings().language, ...navigator.languages, "en"].map(ours).filter(Boolean);

/** The loader's own texts are in the page, since they must tell why nothing else has come. */
export function tr(english) {
  return release.texts[wishes[0]]?.[english] ?? english;
}

export function showLanguage(code = wishes[0]) {
  if (root.lang === code) return; // even the same value would have the whole page styled again
  Object.assign(root, { lang: code, dir: languages[code].is_rtl ? "rtl" : "ltr" });
}

/** Resolves once the page is in the first wish that can be had. Python tells of one that cannot. */
export async function fetchLanguage() {
  if (asked && !ours(asked)) root.dataset.lacks = asked;
  for (const code of new Set(wishes)) {
    try {
      if (code !== "en") await translatePage(code);
      return showLanguage(code);
    } catch {
      root.dataset.lacks ??= code;
    }
  }
}

/** The file is the page's parts as JSON, a zero, and the catalogue for a first turn. */
async function translatePage(code) {
  const file = await gunzip(fetch(languages[code].early, { priority: "high" }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const end = bytes.indexOf(0);
  const parts = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  for (const [id, markup] of Object.entries(parts)) document.getElementById(id).innerHTML = markup;
  window.ggLanguage = { ...languages[code], code, catalogue: bytes.subarray(end + 1) };
  setTimeout(() => new Intl.NumberFormat(code)); // the first is slow, so not when Python needs it
}
