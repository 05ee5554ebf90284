// Runs the Python that it is given, and saves the memory as that leaves it.
import { boot } from "./boot.js";

const pyodide = await boot("./", Deno.readFile, false);
pyodide.runPython(await Deno.readTextFile("preparation.py"));
await Deno.writeFile("snapshot.bin", pyodide.makeMemorySnapshot());
Deno.exit(0);
