// The editor, and a sandbox for each language that has been asked for.

/** @import { Job, Language, Listing, Outcome } from "./messages" */
import { Editor } from "./editor.js";
import { Sandbox } from "./sandbox.js";

export class Live {
  /** @type {Map<Language, Sandbox>} */
  #sandboxes = new Map();
  /** @type {Map<string, { wanted: AbortController, outcome?: Outcome }>} */
  #runs = new Map();
  #count = 0;
  #listings;
  #tell;

  /** @param {Record<string, Listing>} listings The files of each language. @param {() => void} tell Gives the app a frame. */
  constructor(listings, tell) {
    this.#listings = listings;
    this.#tell = tell;
    this.editor = new Editor(tell);
  }

  /** @param {Language} language */
  sandbox(language) {
    const sandbox = this.#sandboxes.get(language) ?? new Sandbox(this.#listings[language], this.#tell);
    this.#sandboxes.set(language, sandbox);
    return sandbox;
  }

  /** @param {Job} job @returns {string} The run's id. */
  start(job) {
    /** @type {{ wanted: AbortController, outcome?: Outcome }} */
    const run = { wanted: new AbortController() };
    this.sandbox(job.language).run(job, run.wanted.signal, (outcome) => {
      run.outcome = outcome;
      this.#tell();
    });
    this.#runs.set(String(++this.#count), run);
    return String(this.#count);
  }

  /** @param {string} id */
  outcome(id) {
    return JSON.stringify(this.#runs.get(id)?.outcome);
  }

  /** @param {string} id */
  forget(id) {
    this.#runs.get(id)?.wanted.abort();
    this.#runs.delete(id);
  }
}
