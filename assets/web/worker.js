// The Web Worker that work.js starts. It runs a copy of the app, with no window.
"use strict";

onmessage = async ({ data: { module, memory, files, scripts } }) => {
  try {
    importScripts(...scripts);
    const host = {
      ...fileCalls(() => files),
      progress: (text) => postMessage(["progress", text]),
      download: (name, bytes) => postMessage(["download", name, bytes], [bytes.buffer]),
      // If the page had the font, it is in the memory.
      font() {},
    };
    const exports = await withoutWindow(module, host);
    if (!overwrite(wasm_memory, memory)) throw new Error("out of memory");
    exports.do_work();
    const result = wasm_memory.buffer.slice();
    postMessage(["done", result], [result]);
  } catch (error) {
    console.error(error);
    postMessage(["failed"]);
  }
};
