// The Web Worker. It starts Python and passes requests to grader/student/site.py.
const MB = 1024 * 1024;
const PAGE_BYTES = 64 * 1024;
// For the judge, which shares the answer's memory.
const SPARE_MB = 64;

let site;
let startBytes;
let mostBytes = Infinity;

// A refusal here reaches the answer as a MemoryError, before the browser would end the whole tab.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > mostBytes) throw new RangeError();
  return grow.call(this, pages);
};

// A host that does not know the type of .wasm would otherwise stop the start.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (pending, imports) => {
  const response = await pending;
  if (response.headers.get("Content-Type") === "application/wasm") return instantiate(response, imports);
  return WebAssembly.instantiate(await response.arrayBuffer(), imports);
};

// Pyodide only warns of a download that fails, and then waits for ever.
const fetchOrNot = fetch;
self.fetch = async (...request) => {
  const response = await fetchOrNot(...request).catch(() => null);
  if (!response?.ok) postMessage({ failed: true });
  return response;
};

async function start(runtime) {
  const folder = new URL(`${runtime}/`, location).href;
  const { boot, startBeats } = await import(`${folder}boot.js`);
  const pyodide = await boot(folder, async (name) => {
    const stream = (await fetch(folder + name)).body.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  });
  site = pyodide.globals.get("site");
  site.resume();
  startBytes = pyodide._module.HEAP8.length;
  startBeats(pyodide, () => postMessage({}));
  return true;
}

function answer({ command, work, id, name, data }) {
  mostBytes = id ? startBytes + (site.memory_mb(id, command === "figure") + SPARE_MB) * MB : Infinity;
  switch (command) {
    case "check":
      return JSON.parse(site.check(work, id));
    case "figure":
      return JSON.parse(site.figure(work, id, (share) => postMessage({ share })));
    case "pack":
      return site.pack(work).toJs();
    case "load":
      return JSON.parse(site.load(name, data));
  }
}

onmessage = async ({ data: request }) => {
  try {
    postMessage({ reply: request.runtime ? await start(request.runtime) : answer(request) });
  } catch (error) {
    console.warn(error);
    postMessage({ failed: true });
  }
};
