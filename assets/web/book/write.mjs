// Has the browser version write the book beside itself, in both languages.

import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {string[]} scripts those by which a page runs the app without a window
 * @param {Uint8Array} font for Chinese
 * @param {string} out
 */
export async function writeBooks(wasm, scripts, font, out) {
  fs.rmSync(out, { recursive: true, force: true });
  scripts.forEach((script) => vm.runInThisContext(script));
  const module = await WebAssembly.compile(wasm);
  const books = { en: { folder: ".", address: "../", translation: "zh/" }, zh: { folder: "zh", address: "../../", translation: "../" } };
  for (const [language, make] of Object.entries(books)) {
    const download = (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) => {
      const file = path.join(out, make.folder, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, bytes);
    };
    const host = { request: () => JSON.stringify({ language, make }), font: () => font, download, reply() {}, load() {}, touch() {} };
    (await withoutWindow(module, host)).answer_request();
  }
}
