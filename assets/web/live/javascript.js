// The worker for JavaScript. QuickJS runs the program, since a browser's own engine cannot be held to a limit on memory.

/** @import { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Ending, Files } from "./messages" */
/** @import { Process } from "./process.js" */
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { Scope, newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { imitateNode, watchingCalls } from "./node.js";
import { serve } from "./process.js";

/** QuickJS must notice an endless recursion before the browser's own stack is full. */
const STACK_BYTES = 64 << 10;

/** @param {Files} files @param {MessagePort} port */
export async function start(files, port) {
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary: files["quickjs.wasm"], wasmLocation: "file:///" }));
  serve(port, (process) => {
    const scope = new Scope();
    const runtime = scope.manage(engine.newRuntime({ maxStackSizeBytes: STACK_BYTES }));
    const ending = run(process, scope.manage(runtime.newContext()), scope);
    // QuickJS cannot always free what a run has left. That is no fault of the program, and a new worker mends it.
    try {
      if (!process.isSpent) scope.dispose();
    } catch {
      process.isSpent = true;
    }
    return ending;
  });
}

/** @param {Process} process @param {QuickJSContext} context @param {Scope} scope @returns {Ending} */
function run(process, context, scope) {
  const [{ runtime }, { file, source, argument }] = [context, process.job];
  /** @type {Ending | undefined} */
  let ending;
  /** @param {unknown} error */
  const fail = (error) => {
    if (ending) return;
    const { name, message, stack = "" } = Object(error);
    const calls = String(stack).split("\n").filter((call) => call.includes(`${file}:`)).slice(0, 10);
    process.write("errors", [name ? `${name}: ${message}` : `Error: ${error}`, ...calls, ""].join("\n"));
    ending = { status: 1, line: Number(calls[0]?.split(`${file}:`)[1].match(/\d+/)) || undefined };
  };
  /** @param {QuickJSHandle} error */
  const failWith = (error) => fail(context.dump(error));

  /** @type {Record<keyof import("./node.js").System, (...values: QuickJSHandle[]) => QuickJSHandle | void>} */
  const calls = {
    readLine: () => context.newString(process.readLine()),
    write: (stream, text) => void (ending || process.write(context.getNumber(stream) === 1 ? "output" : "errors", context.getString(text))),
    exit: (status) => void (ending ??= { status: context.getNumber(status) }),
  };
  const system = scope.manage(context.newObject());
  for (const [name, call] of Object.entries(calls)) context.setProp(system, name, scope.manage(context.newFunction(name, call)));
  const imitate = scope.manage(context.unwrapResult(context.evalCode(`(${imitateNode})`, "node", { type: "global" })));
  const words = [file, argument].map((word) => scope.manage(context.newString(word)));
  const runTimer = scope.manage(context.unwrapResult(context.callFunction(imitate, context.undefined, system, ...words)));

  runtime.setModuleLoader((name) => {
    const module = `require(${JSON.stringify(name)})`;
    const keys = scope.manage(context.evalCode(`Object.keys(${module}).join()`, "node", { type: "global" }));
    if (keys.error) return { error: new Error(context.dump(keys.error).message) };
    return `export default ${module}; export const { ${context.getString(keys.value)} } = ${module};`;
  });
  runtime.setInterruptHandler(() => process.mustStop() || Boolean(ending));

  const result = scope.manage(context.evalCode(watchingCalls(source), file));
  if (result.error) failWith(result.error);
  for (let hasMore = true; hasMore && !ending && !process.mustStop(); ) {
    const jobs = scope.manage(runtime.executePendingJobs());
    if (jobs.error) failWith(jobs.error);
    const timer = scope.manage(context.callFunction(runTimer, context.undefined));
    if (timer.error) failWith(timer.error);
    hasMore = !timer.error && context.dump(timer.value);
  }
  runtime.removeInterruptHandler();
  // A module is a promise, and a script's last statement may be one.
  const state = result.error ? undefined : context.getPromiseState(result.value);
  if (state?.type === "rejected") failWith(scope.manage(state.error));
  if (state?.type === "fulfilled" && !state.notAPromise) scope.manage(state.value);
  return ending ?? { status: Number(Boolean(process.limit)) };
}
