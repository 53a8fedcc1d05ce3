// For pack.mjs: the editor and the two languages, made from their npm packages.

import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const here = path.dirname(fileURLToPath(import.meta.url));

/**
 * @param {string} packages The folder that npm has installed into.
 * @returns {{ editor: Uint8Array, languages: Record<string, Record<string, Uint8Array>>, licences: string }}
 * A language's first file is its worker.
 */
export function bundle(packages) {
  const modules = path.resolve(packages, "node_modules");
  /** @type {typeof import("esbuild")} */
  const esbuild = createRequire(path.join(modules, "package.json"))("esbuild");
  /** @type {Set<string>} */
  const used = new Set();
  /** @param {string} name */
  function script(name) {
    const { outputFiles, metafile } = esbuild.buildSync({
      entryPoints: [path.join(here, name)],
      nodePaths: [modules],
      loader: { ".py": "text", ".html": "text" },
      // Pyodide imports these only under Node.js.
      external: ["node:*", "ws"],
      format: "esm",
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
      logLevel: "error",
    });
    for (const input of Object.keys(metafile.inputs)) {
      const from = input.match(/node_modules\/((@[^/]+\/)?[^/]+)/);
      if (from) used.add(from[1]);
    }
    return outputFiles[0].contents;
  }
  /** @param {string[]} parts */
  const read = (...parts) => fs.readFileSync(path.join(modules, ...parts));
  /** @param {string} name */
  function licence(name) {
    const { version, license, homepage = "" } = JSON.parse(`${read(name, "package.json")}`);
    const texts = fs.readdirSync(path.join(modules, name)).filter((file) => /^licen[cs]e/i.test(file));
    return [`${"=".repeat(80)}\n${name} ${version}: ${license} ${homepage}`, ...texts.map((file) => read(name, file))].join("\n\n");
  }
  const editor = script("main.js");
  const languages = {
    python: {
      "python.js": script("python.js"),
      "pyodide.asm.wasm": read("pyodide/pyodide.asm.wasm"),
      "python_stdlib.zip": read("pyodide/python_stdlib.zip"),
    },
    javascript: {
      "javascript.js": script("javascript.js"),
      "quickjs.wasm": read("@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm"),
    },
  };
  const python = "Pyodide holds CPython and its standard library, under the Python Software Foundation License Version 2.";
  return { editor, languages, licences: [...[...used].sort().map(licence), python].join("\n\n") };
}
