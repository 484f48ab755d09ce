// node raster.mjs WIDTH: turns the SVG on standard input into a PNG, set in the site's fonts.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const packaged = (path) => readFileSync(`node_modules/${path}`);
const fontBuffers = [
  packaged("@fontsource/grenze/files/grenze-latin-700-normal.woff2"),
  packaged("@fontsource/alegreya-sans/files/alegreya-sans-latin-500-normal.woff2"),
];

await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
const fitTo = { mode: "width", value: Number(process.argv[2]) };
const picture = new Resvg(await text(process.stdin), { fitTo, font: { fontBuffers } });
process.stdout.write(picture.render().asPng());
