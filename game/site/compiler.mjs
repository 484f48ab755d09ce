// node compiler.mjs FUNCTION [LIBRARY]: applies a function of compiler.py to standard input,
// in Pyodide. A compiled standard library, if given, makes it start three times as fast.
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const [name, stdLibURL] = process.argv.slice(2);
const input = new Uint8Array(await buffer(process.stdin));
// Builds must repeat; and tracebacks keep their lines but not their columns, which are bulky.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
try {
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  process.stdout.write(pyodide.runPython(`lambda data: ${name}(data.to_bytes())`)(input).toJs());
} catch (error) {
  console.error(error.message); // Python's traceback, without Node's
  process.exitCode = 1;
}
