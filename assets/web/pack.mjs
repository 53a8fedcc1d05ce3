// The second half of build.sh: gathers the site in OUT and holds it to its size budget.
// Usage: node pack.mjs WASM PACKAGES OUT, in the crate's folder.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { crates, licences } from "../licences.mjs";
import { writeBooks } from "./book/write.mjs";
import { bundle } from "./live/bundle.mjs";

const BUDGET = 4_500_000;
const [wasmFile, packages, out] = process.argv.slice(2);
const here = path.dirname(fileURLToPath(import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const known = crates(TARGET);
const crate = (name) => known.find((it) => it.name === name).root;
const read = (...parts) => fs.readFileSync(path.join(...parts));
const noto = path.join(packages, "node_modules/@expo-google-fonts/noto-sans-sc");

/** Everyday Chinese (GB 2312) for users' own titles, and whatever else our texts use. */
function characters() {
  const codes = [];
  for (let row = 0xa1; row <= 0xf7; row++) for (let cell = 0xa1; cell <= 0xfe; cell++) codes.push(row, cell);
  const assets = path.dirname(here);
  const texts = fs.readdirSync(assets, { recursive: true }).filter((name) => /\.(toml|md)$/.test(name));
  return new TextDecoder("gbk").decode(Uint8Array.from(codes)) + texts.map((name) => read(assets, name)).join("");
}

const subset = createRequire(path.resolve(packages, "package.json"))("subset-font");
const font = await subset(read(noto, "400Regular/NotoSansSC_400Regular.ttf"), characters(), { targetFormat: "sfnt" });
const wasm = read(wasmFile);
// egui-miniquad links in all of egui's fonts. These two are never drawn with, so each keeps only its space.
for (const name of ["Ubuntu-Light.ttf", "NotoEmoji-Regular.ttf"]) {
  const whole = read(crate("epaint_default_fonts"), "fonts", name);
  const start = wasm.indexOf(whole);
  if (start >= 0) wasm.fill(0, start, start + whole.length).set(await subset(whole, " ", { targetFormat: "sfnt" }), start);
}
// So that a cache never mixes two releases.
const versioned = (name, bytes) => `${name}?${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}`;

const ours = ["shared.js", "storage.js", "host.js", "calls.js", "work.js", "worker.js", "input.js", "keyboard.js", "live.js", "start.js"];
const scripts = {
  ...Object.fromEntries(ours.map((name) => [name, read(here, name)])),
  "embed.js": `${read(here, "book/figure.js")}${read(here, "book/embed.js")}`,
  // The fonts of its formulas are the book's.
  "embed.css": `${read(here, "book/book.css")}`.replaceAll("url(", "url(book/"),
  "gl.js": read(crate("miniquad"), "js/gl.js"),
  "sapp_jsutils.js": read(crate("sapp-jsutils"), "js/sapp_jsutils.js"),
  "quad-url.js": read(crate("quad-url"), "js/quad-url.js"),
};
const script = (name) => versioned(name, scripts[name]);
const live = bundle(packages);
/** A language's files by the names that its sandbox knows them by, each with its address and its size. */
const listing = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes], i) => [i ? name : "worker", [versioned(name, bytes), bytes.length]]));
const onRequest = { "chinese.ttf": font, "editor.js": live.editor, ...Object.assign({}, ...Object.values(live.languages)) };
const build = {
  editor: versioned("editor.js", live.editor),
  languages: Object.fromEntries(Object.entries(live.languages).map(([name, files]) => [name, listing(files)])),
  wasm: versioned("gjk-lab.wasm", wasm),
  wasmBytes: wasm.length,
  font: versioned("chinese.ttf", font),
  worker: script("worker.js"),
  workerScripts: ["shared.js", "sapp_jsutils.js"].map(script),
};
scripts["build.js"] = `const build = ${JSON.stringify(build)};\n`;
const [page, embed] = ["index.html", "embed.html"].map((name) =>
  `${read(here, name)}`.replace(/(?<=<script src="|"stylesheet" href=")[^"]+/g, script));
const files = ["icon.svg", build.wasm, ...Object.keys(scripts).map(script)];
const release = { version: versioned("index.html", page + embed), files, onRequest: Object.entries(onRequest).map((file) => versioned(...file)) };
const first = {
  ...scripts,
  "index.html": page,
  "embed.html": embed,
  "icon.svg": read(here, "icon.svg"),
  "offline.js": `const release = ${JSON.stringify(release)};\n${read(here, "offline.js")}`,
  "gjk-lab.wasm": wasm,
};
const later = {
  ...onRequest,
  "licences.txt": `${licences(TARGET)}\n${"=".repeat(80)}\nNoto Sans SC\n\n${read(noto, "LICENSE_FONT")}\n${live.licences}\n`,
};
fs.mkdirSync(out, { recursive: true });
for (const [name, bytes] of Object.entries({ ...first, ...later })) fs.writeFileSync(path.join(out, name), bytes);

await writeBooks(wasm, [scripts["shared.js"], scripts["sapp_jsutils.js"]].map(String), font, path.join(out, "book"));

const gzipped = (...files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
const size = gzipped(...Object.values(first));
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(`${out}: ${megabytes(size)} gzipped at first, and ${megabytes(gzipped(font))} more for Chinese`);
const languages = Object.entries(live.languages).map(([name, files]) => `${megabytes(gzipped(...Object.values(files)))} for ${name}`);
console.log(`On request: ${megabytes(gzipped(live.editor))} for the editor, ${languages.join(", ")}`);
if (size > BUDGET) {
  console.error(`error: the first download is over its budget of ${megabytes(BUDGET)}`);
  process.exit(1);
}
