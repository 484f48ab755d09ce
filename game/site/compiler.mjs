// node compiler.mjs FUNCTION [LIBRARY]: applies a function of compiler.py to standard input,
// in Pyodide. A compiled standard library, if given, makes it start three times as fast.
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [name, stdLibURL] = process.argv.slice(2);
const input = new Uint8Array(await buffer(process.stdin));
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
try {
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  process.stdout.write(pyodide.runPython(`lambda data: ${name}(data.to_bytes())`)(input).toJs());
} catch (error) {
  console.error(error.message); // Python's traceback, without Node's
  process.exitCode = 1;
}
