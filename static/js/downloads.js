// Pyodide asks for its files late, tells nobody how far they are, and waits for ever if its
// WebAssembly is damaged. So we fetch them all at once, and hand over the answers when it asks.

/** Resolves once every file of `sizes`, a map from path to bytes, has arrived whole. */
export function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const nativeFetch = window.fetch;
  const unclaimed = new Map();
  let arrived = 0;

  async function count(response, expected) {
    const reader = response.body.getReader();
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      arrived += chunk.value.length;
      onProgress(arrived / total);
    }
    if (!response.ok || size !== expected) throw new Error(`${response.url} is damaged`);
  }

  const jobs = [];
  for (const [path, size] of Object.entries(sizes)) {
    const answer = nativeFetch(path);
    jobs.push(answer.then((response) => count(response.clone(), size)));
    const asked = path.replace(/\.gzip$/, ""); // not ".gz", which some hosts would undo themselves
    unclaimed.set(new URL(asked, location.href).href, asked === path ? answer : gunzip(answer));
    if (path.endsWith(".wasm")) jobs.push(compileEarly(answer));
  }

  window.fetch = (resource, options) => {
    const answer = unclaimed.get(String(resource));
    unclaimed.delete(String(resource));
    if (unclaimed.size === 0) window.fetch = nativeFetch;
    return answer ?? nativeFetch(resource, options);
  };
  return Promise.all(jobs);
}

export async function gunzip(answer) {
  const plain = (await answer).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(plain).arrayBuffer()); // now, not when Pyodide asks
}

/** Compiles while the bytes arrive, and gives Pyodide the result in place of its own. */
function compileEarly(answer) {
  const compiled = WebAssembly.compileStreaming(answer);
  const native = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = native;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return compiled;
}
