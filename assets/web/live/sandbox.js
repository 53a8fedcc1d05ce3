// Runs programs one at a time, in a worker inside a frame that can reach neither the network nor the page's storage.

/** @import { Ending, Files, Job, Listing, Outcome, Report } from "./messages" */
import { download, keepForOffline } from "./download.js";
import frame from "./frame.html";

/** A worker stops its own program at a limit. One that is silent for this much longer is ended. */
const GRACE_SECONDS = 1.5;
/** Of the progress bar. The rest is for starting the language. */
const DOWNLOAD_SHARE = 0.9;

/** @typedef {{ job: Job, wanted: AbortSignal, done: (outcome: Outcome) => void }} Order */

export class Sandbox {
  /** "ready", "failed", or the share that has been loaded. */
  state = "0";
  /** @type {Files | undefined} */
  #files;
  /** @type {{ frame: HTMLIFrameElement, port: MessagePort } | undefined} */
  #worker;
  /** @type {Order[]} */
  #waiting = [];
  #isBusy = true;
  #listing;
  #tell;

  /** @param {Listing} listing @param {() => void} tell */
  constructor(listing, tell) {
    this.#listing = listing;
    this.#tell = tell;
    this.load();
  }

  async load() {
    this.state = "0";
    try {
      this.#files ??= await download(this.#listing, (share) => this.#setState(String(DOWNLOAD_SHARE * share)));
    } catch {
      return this.#setState("failed");
    }
    keepForOffline([import.meta.url, ...Object.values(this.#listing).map(([address]) => address)]);
    this.#restart();
  }

  /** @param {Job} job @param {AbortSignal} wanted @param {Order["done"]} done */
  run(job, wanted, done) {
    this.#waiting.push({ job, wanted, done });
    if (!this.#isBusy) this.#next();
  }

  /** @param {string} state */
  #setState(state) {
    if (this.state === "failed") return;
    this.state = state;
    this.#tell();
  }

  /** Taking the frame away ends its worker, whatever that is doing. */
  #restart() {
    this.#worker?.port.close();
    this.#worker?.frame.remove();
    const { port1: port, port2: theirs } = new MessageChannel();
    const element = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts", srcdoc: frame });
    element.onload = () => element.contentWindow?.postMessage(this.#files, "*", [theirs]);
    onmessage = ({ source, data }) => source === element.contentWindow && data === "failed" && this.#setState(data);
    port.onmessage = ({ data }) => {
      if (data === "ready") this.#next();
      this.#setState(data);
    };
    this.#worker = { frame: element, port };
    document.body.append(element);
  }

  #next() {
    this.#waiting = this.#waiting.filter((order) => !order.wanted.aborted);
    const [order, port] = [this.#waiting.shift(), this.#worker?.port];
    this.#isBusy = Boolean(order);
    if (!order || !port) return;
    const [printed, began] = [{ output: "", errors: "" }, performance.now()];
    let watchdog = 0;
    /** @param {Ending} ending @param {boolean} [isSpent] */
    const end = (ending, isSpent) => {
      clearTimeout(watchdog);
      port.onmessage = null;
      if (isSpent) this.#restart();
      else this.#next();
      order.done({ ...printed, ...ending, seconds: (performance.now() - began) / 1000 });
    };
    const watch = () => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(end, 1000 * (order.job.seconds + GRACE_SECONDS), { status: 1, limit: "time" }, true);
    };
    port.onmessage = (/** @type {MessageEvent<Exclude<Report, string>>} */ { data }) => {
      printed.output += data.output;
      printed.errors += data.errors;
      if (data.ending) end(data.ending, data.isSpent);
      else watch();
    };
    watch();
    port.postMessage(order.job);
  }
}
