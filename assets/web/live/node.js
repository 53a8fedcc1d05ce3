// As much of Node.js as a program needs to read standard input and to print.

/**
 * @typedef {object} System
 * @property {() => string} readLine
 * @property {(stream: 1 | 2, text: string) => void} write
 * @property {(status: number) => void} exit
 */
/** @typedef {(...values: unknown[]) => void} Listener */

/**
 * QuickJS says nothing of a promise that fails unheard, where Node.js ends the program.
 * So a line such as `main();` hands its promise to `imitateNode`.
 * @param {string} source
 */
export const watchingCalls = (source) => source.replace(/^([\w$]+\(\));/gm, "__watch($1);");

/**
 * Its text is run inside QuickJS, so it may use nothing else of this file.
 * @param {System} system @param {string} file @param {string} argument
 * @returns {() => boolean} Runs the next timer, and says whether there was one.
 */
export function imitateNode(system, file, argument) {
  /** @type {(() => void)[]} */
  const timers = [];

  /** @type {(value: unknown, depth?: number) => string} */
  function show(value, depth = 0) {
    if (typeof value === "string") return depth ? `'${value}'` : value;
    if (typeof value === "function") return `[Function: ${value.name}]`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth > 3) return "[Object]";
    const isList = Symbol.iterator in value;
    const items = isList
      ? Array.from(/** @type {Iterable<unknown>} */ (value), (item) => show(item, depth + 1))
      : Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth + 1)}`);
    return isList ? `[ ${items.join(", ")} ]` : `{ ${items.join(", ")} }`;
  }

  /** @type {(stream: 1 | 2) => Listener} */
  const printer = (stream) => (...values) => {
    if (typeof values[0] === "string") {
      values[0] = values[0].replace(/%[sdfoO]/g, (mark) => (values.length > 1 ? show(values.splice(1, 1)[0]) : mark));
    }
    system.write(stream, `${values.map((value) => show(value)).join(" ")}\n`);
  };

  /** The input as events, or for `await`. @param {string} each @param {string[]} last @param {(line: string) => string} change */
  function reader(each, last, change) {
    /** @type {[string, Listener][]} */
    const listeners = [];
    /** @type {(event: string, ...values: string[]) => void} */
    const emit = (event, ...values) => listeners.forEach(([name, listener]) => name === event && listener(...values));
    function* lines() {
      for (let line; (line = system.readLine()); ) yield change(line);
    }
    const end = () => last.splice(0).forEach((event) => emit(event));
    const self = {
      /** @param {string} event @param {Listener} listener */
      on(event, listener) {
        if (listeners.push([event, listener]) > 1) return self;
        timers.push(() => {
          for (const line of lines()) emit(each, line);
          end();
        });
        return self;
      },
      close: end,
      setEncoding: () => self,
      resume: () => self,
      async *[Symbol.asyncIterator]() {
        yield* lines();
      },
    };
    return Object.assign(self, { once: self.on });
  }

  /** @param {1 | 2} stream */
  const writer = (stream) => ({ write: (/** @type {unknown} */ text) => (system.write(stream, String(text)), true) });
  const process = {
    argv: ["node", file, argument],
    env: {},
    stdin: Object.assign(reader("data", ["end", "close"], (line) => line), { fd: 0 }),
    stdout: writer(1),
    stderr: writer(2),
    exit(status = 0) {
      system.exit(status);
      throw new Error("exit");
    },
  };
  const readline = { createInterface: () => reader("line", ["close"], (line) => line.replace(/\n$/, "")) };
  const fs = {
    /** @param {unknown} path */
    readFileSync(path) {
      if (path !== 0 && path !== "/dev/stdin") throw new Error(`${path}: only standard input can be read in the page`);
      let text = "";
      for (let line; (line = system.readLine()); ) text += line;
      return text;
    },
  };
  const modules = new Map(Object.entries({ fs, process, readline, "readline/promises": readline }));
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const found = modules.get(name.replace(/^node:/, ""));
    if (!found) throw new Error(`Cannot find module '${name}'. The page has only fs, process and readline`);
    return found;
  }
  const later = (/** @type {() => void} */ timer) => timers.push(timer);
  const [log, error] = [printer(1), printer(2)];
  /** @type {(holds: unknown, ...values: unknown[]) => void} */
  const assert = (holds, ...values) => void (holds || error("Assertion failed", ...values));
  Object.assign(globalThis, {
    console: { log, info: log, debug: log, dir: log, table: log, error, warn: error, assert },
    require: Object.assign(require, { main: module }),
    __watch: (/** @type {unknown} */ result) => void Promise.resolve(result).catch((failure) => later(() => { throw failure; })),
    setTimeout: later,
    setImmediate: later,
    exports: module.exports,
    module,
    process,
  });
  return () => {
    const timer = timers.shift();
    timer?.();
    return Boolean(timer);
  };
}
