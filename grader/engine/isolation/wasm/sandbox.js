// One student's process. Deno is the boundary: Python here can run any JavaScript.
import { boot, startBeats } from "./boot.js";

const OUT_OF_STACK = 96;
const PROBE_FAILED = 97;
const [canary] = Deno.args;

function isRefused(attempt) {
  try {
    attempt();
  } catch (error) {
    return error instanceof Deno.errors.NotCapable;
  }
  return false;
}

const pyodide = await boot("./", async (name) => Deno.readFileSync(name));
Deno.permissions.revokeSync({ name: "read" });
const forbidden = [
  () => Deno.readFileSync(canary),
  () => Deno.readFileSync("index.json"),
  () => Deno.openSync("index.json", { append: true }),
  () => Deno.listen({ hostname: "127.0.0.1", port: 0 }),
  () => new Deno.Command(Deno.execPath(), { args: ["--version"] }).outputSync(),
  () => Deno.env.get("DENO_DIR"),
];
if (!forbidden.every(isRefused)) Deno.exit(PROBE_FAILED);

pyodide.setStdin({ read: (bytes) => Deno.stdin.readSync(bytes) ?? 0, isatty: false });
pyodide.setStdout({ write: (bytes) => Deno.stdout.writeSync(bytes), isatty: false });
startBeats(pyodide);
try {
  pyodide.runPython("serve()");
} catch (error) {
  if (error instanceof RangeError) Deno.exit(OUT_OF_STACK);
  // Anything else but an exit is a crash, which a shell would report so.
  Deno.exit(error.name === "Exit" || error.name === "ExitStatus" ? error.status : 134);
}
