// The page's end of the Web Worker. Python stops its own loops; this stops what Python cannot.
import { course } from "./course.js";

// Its message is a label of messages/site.toml.
export class Interrupted extends Error {}

const LEAST_PATIENCE_SECONDS = 10;
// As SLOWNESS in the engine.
const SLOWNESS = 3;

let current = null;

class Engine {
  #worker = new Worker("worker.js", { type: "module" });
  #waiting;
  #silentSeconds = 0;
  #onProgress;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.end(this.isReady ? "crashed" : "cannot_load");
    this.ready = this.#request({ runtime: course.runtime }).then(() => (this.isReady = true));
  }

  #request(message) {
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  #hear(message) {
    this.#silentSeconds = 0;
    if (message.failed) this.end(this.isReady ? "crashed" : "cannot_load");
    else if ("share" in message) this.#onProgress?.(message.share);
    else if ("reply" in message) this.#waiting.resolve(message.reply);
  }

  async ask(request, seconds, onProgress) {
    await this.ready;
    this.#silentSeconds = 0;
    this.#onProgress = onProgress;
    const patience = Math.max(LEAST_PATIENCE_SECONDS, SLOWNESS * seconds);
    // Counted in ticks, which a tab that is asleep does not get.
    const watch = setInterval(() => ++this.#silentSeconds > patience && this.end("stuck"), 1000);
    try {
      return await this.#request(request);
    } finally {
      clearInterval(watch);
    }
  }

  end(reason) {
    this.#worker.terminate();
    this.#waiting.reject(new Interrupted(reason));
    if (current === this) current = null;
  }
}

export function start() {
  current ??= new Engine();
  return current.ready;
}

export const isReady = () => Boolean(current?.isReady);

export function ask(request, seconds = 0, onProgress = undefined) {
  start();
  return current.ask(request, seconds, onProgress);
}

export function stop() {
  current?.end("stopped");
}
