// Starts Python from an image (see image.py), in Deno or in a browser.
import createModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const BEAT_MILLISECONDS = 100;
// SIGVTALRM, as in signalled.py.
const BEAT_SIGNAL = 26;

// `read` gives the bytes of a file of the image. With no snapshot, Python starts afresh to make one.
export async function boot(folder, read, hasSnapshot = true) {
  const [index, files, snapshot] = await Promise.all([
    read("index.json").then((bytes) => JSON.parse(new TextDecoder().decode(bytes))),
    read("files.bin"),
    hasSnapshot ? read("snapshot.bin") : undefined,
  ]);
  return loadPyodide({
    indexURL: folder,
    stdLibURL: `${folder}python_stdlib.bin`,
    env: index.environment,
    _sysExecutable: "python",
    _loadSnapshot: snapshot,
    _makeSnapshot: !hasSnapshot,
    createPyodideModule(settings) {
      settings.preRun.push((module) => {
        if (snapshot) module.growMemory(snapshot.length);
        unpack(module, index, files);
      });
      return createModule(settings);
    },
  });
}

function unpack(module, index, files) {
  const content = (path) => files.subarray(...index.files[path]);
  for (const folder of index.folders) module.FS.mkdirTree(folder);
  for (const path in index.files) module.FS.writeFile(path, content(path), { canOwn: true });
  // A snapshot holds no compiled library. Linked before Python starts and always in one order,
  // each lies where the snapshot expects it.
  for (const path of index.libraries) {
    module.preloadedWasm[path] = module.loadWebAssemblyModule(content(path), {}, path, {});
  }
}

// There are no threads. Python polls this object for signals, and gets one at each beat.
export function startBeats(pyodide, onBeat = () => {}) {
  let last = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      const now = Date.now();
      if (Math.abs(now - last) < BEAT_MILLISECONDS) return 0;
      last = now;
      onBeat();
      return BEAT_SIGNAL;
    },
    set 0(_) {},
  });
}
