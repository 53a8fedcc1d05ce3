// Inside a worker: a program's input and output, and the limits that it runs within.

/** @import { Ending, Job, Limit, Report } from "./messages" */

const REPORT_MILLISECONDS = 50;
/** So many writes are sent at once, so that a run's steps survive even if its worker has to be ended. */
const EAGER_WRITES = 400;
const PAGE_BYTES = 1 << 16;

export class Process {
  /** @type {Limit | undefined} The one that it has gone past. */
  limit;
  /** Whether the worker is unfit for another run. */
  isSpent = false;
  #unsent = { output: "", errors: "" };
  #read = 0;
  #writes = 0;
  #characters = 0;
  #lines = 0;
  #readAt = performance.now();
  #sentAt = this.#readAt;
  #port;

  /** @param {Job} job @param {MessagePort} port */
  constructor(job, port) {
    this.job = job;
    this.#port = port;
  }

  /** The next line with its line break, or nothing at the end. */
  readLine() {
    const { input } = this.job;
    const line = input.slice(this.#read, input.indexOf("\n", this.#read) + 1 || input.length);
    this.#read += line.length;
    if (line) [this.#lines, this.#readAt] = [0, performance.now()];
    return line;
  }

  /** @param {"output" | "errors"} stream @param {string} text */
  write(stream, text) {
    if (this.limit) return;
    this.#characters += text.length;
    if (this.#characters <= this.job.characters) {
      this.#lines += text.split("\n").length - 1;
      this.#unsent[stream] += text;
    }
    if (this.#characters > this.job.characters || this.#lines > this.job.lines) this.limit = "output";
    if (this.#writes++ < EAGER_WRITES) this.#send();
  }

  /** The language asks this every so often. Its reports also tell the page that the worker is alive. */
  mustStop() {
    const now = performance.now();
    if (!this.limit && now - this.#sentAt > REPORT_MILLISECONDS) this.#send();
    if (now - this.#readAt > 1000 * this.job.seconds) this.limit ??= "time";
    return Boolean(this.limit);
  }

  /** @param {Ending} ending */
  end(ending) {
    this.#send({ ending: { limit: this.limit, ...ending }, isSpent: this.isSpent });
  }

  /** @param {{ ending?: Ending, isSpent?: boolean }} more */
  #send(more = {}) {
    this.#port.postMessage(/** @satisfies {Report} */ ({ ...this.#unsent, ...more }));
    [this.#unsent, this.#sentAt] = [{ output: "", errors: "" }, performance.now()];
  }
}

/** Runs each job that comes. @param {MessagePort} port @param {(process: Process) => Ending} run */
export function serve(port, run) {
  const { grow } = WebAssembly.Memory.prototype;
  port.onmessage = (/** @type {MessageEvent<Job>} */ { data: job }) => {
    const process = new Process(job, port);
    let wasRefused = false;
    // Each language lives in a WebAssembly memory, and takes this for a failed allocation.
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + Number(pages) * PAGE_BYTES <= job.memory) return grow.call(this, pages);
      // A memory never shrinks, so only a new worker gives it back.
      wasRefused = process.isSpent = true;
      throw new RangeError("out of memory");
    };
    /** @param {Ending} ending */
    const end = (ending) => {
      if (wasRefused && ending.status !== 0) process.limit = "memory";
      process.end(ending);
    };
    try {
      end(run(process));
    } catch (error) {
      process.write("errors", `${error}\n`);
      process.isSpent = true;
      end({ status: 1 });
    }
  };
  port.postMessage("ready");
}
