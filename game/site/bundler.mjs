// node bundler.mjs PYSCRIPT SHEET...: bundles our scripts and styles, and prints a JSON object of
// base64 by file name. PYSCRIPT is the address of its core.js, as seen from assets/. Each
// SHEET is a feature's, under game/app, or else a game's, in a folder of that game's name.
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "esbuild";

const [pyscript, ...sheets] = process.argv.slice(2);
const oldest = Object.entries(JSON.parse(readFileSync("static/browsers.json", "utf8")));
const common = {
  bundle: true,
  minify: true,
  write: false,
  outdir: "assets",
  charset: "utf8",
  target: oldest.map(([name, version]) => name.toLowerCase() + version),
  define: { BROWSERS: JSON.stringify(oldest.map((browser) => browser.join(" ")).join(", ")) },
  loader: { ".woff2": "file", ".png": "file", ".webp": "file", ".svg": "dataurl" },
};
const selfHosted = {
  name: "self-hosted PyScript",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^pyscript$/ }, () => ({ path: pyscript, external: true })),
};
// No browser has @custom-media yet, and esbuild leaves it alone.
const layouts = readFileSync("static/css/layouts.css", "utf8").matchAll(
  /@custom-media (\S+) (.+);/g,
);
const conditions = new Map([...layouts].map(([, name, condition]) => [`(${name})`, condition]));
const read = (path) =>
  readFileSync(path, "utf8").replace(/^ *@media .*/gm, (query) =>
    query.replace(/\(--\w+\)/g, (name) => conditions.get(name) ?? name),
  );
const namedLayouts = {
  name: "named layouts",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: read(path), loader: "css" })),
};
const KEYFRAMES = /^@keyframes .*\}$|^@keyframes [\s\S]*?^\}$/gm; // these cannot be nested
function layered(path) {
  const sheet = read(path);
  if (path.includes("/game/app/")) return `@layer screens { ${sheet} }`;
  const rules = `[data-game="${basename(dirname(path))}"] { ${sheet.replace(KEYFRAMES, "")} }`;
  return `@layer games { ${rules} ${sheet.match(KEYFRAMES)?.join("") ?? ""} }`;
}
const everySheet = {
  contents: `@import "./static/css/app.css";${sheets.map(layered).join("")}`,
  loader: "css",
  resolveDir: ".",
};
const jobs = [
  { entryPoints: ["static/js/loader.js"], target: "es2015" },
  { entryPoints: ["static/js/app.js"], format: "esm", plugins: [selfHosted] },
  // The credits page has the licences of what is in these.
  {
    entryPoints: ["static/js/relays.js", "static/js/pdf.js"],
    format: "esm",
    legalComments: "none",
  },
  { entryPoints: ["static/boot.css", "static/fonts.css"], publicPath: "assets" }, // for inlining
  { stdin: everySheet, plugins: [namedLayouts] },
];

// esbuild has already explained any failure.
const results = await Promise.all(jobs.map((job) => build({ ...common, ...job }))).catch(() =>
  process.exit(1),
);
const files = results
  .flatMap((result) => result.outputFiles)
  .map(({ path, contents }) => [basename(path), Buffer.from(contents).toString("base64")]);
process.stdout.write(JSON.stringify(Object.fromEntries(files)));
