// The worker for Python, which is CPython compiled to WebAssembly.

/** @import { Files } from "./messages" */
/** @import { Process } from "./process.js" */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { serve } from "./process.js";
import runner from "./runner.py";

const SIGINT = 2;
/** A program may catch an interruption, so it gets another. The runner needs the pause to finish in. */
const INTERRUPT_MILLISECONDS = 100;

/** @param {Files} files @param {MessagePort} port */
export async function start(files, port) {
  // Pyodide fetches its own files, and here there is no network.
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split("/").pop() ?? ""], { headers: { "content-type": "application/wasm" } });
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: Object.create(null),
  });

  /** @type {Process | undefined} */
  let process;
  let mayInterruptAt = Infinity;
  // Python reads this for a signal as it runs. A getter does what another thread would do to shared memory.
  const signal = Object.defineProperty(/** @type {Int32Array} */ ({}), 0, {
    get() {
      if (!process?.mustStop() || performance.now() < mayInterruptAt) return 0;
      mayInterruptAt = performance.now() + INTERRUPT_MILLISECONDS;
      return SIGINT;
    },
    set() {},
  });
  /** @param {"output" | "errors"} stream */
  const writer = (stream, decoder = new TextDecoder()) => ({
    /** @param {Uint8Array} bytes */
    write: (bytes) => (process?.write(stream, decoder.decode(bytes, { stream: true })), bytes.length),
  });
  pyodide.setInterruptBuffer(signal);
  pyodide.setStdin({ stdin: () => process?.readLine() || null });
  pyodide.setStdout(writer("output"));
  pyodide.setStderr(writer("errors"));
  const run = pyodide.runPython(`${runner}\nrun`, { filename: "<runner>" });

  serve(port, (next) => {
    [process, mayInterruptAt] = [next, 0];
    const { file, source, argument } = next.job;
    return JSON.parse(run(file, source, argument, () => (mayInterruptAt = Infinity)));
  });
}
