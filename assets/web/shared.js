// What the app's page, its worker, an embedded figure and the making of the book all need.
"use strict";

/** Makes a WebAssembly memory hold `bytes`, and says whether the browser had room for that. */
function overwrite(memory, bytes) {
  const PAGE = 1 << 16;
  try {
    memory.grow((bytes.byteLength - memory.buffer.byteLength) / PAGE);
  } catch {
    return false;
  }
  new Uint8Array(memory.buffer).set(new Uint8Array(bytes));
  return true;
}

/** The app's access to the files that were last picked or dropped. One that could not be read is its fault. */
const fileCalls = (files) => ({
  file: (name, most) => [files().get(name)].find((file) => file instanceof Uint8Array)?.subarray(0, Number(most)),
  fault: (name) => [files().get(name)].find((file) => typeof file === "string"),
});

/** The import through which the app calls the functions of `host`. */
const hostCall = (host) => (name, text, data) => js_object(host[get_js_object(name)](get_js_object(text), get_js_object(data)));

/** Not `instantiateStreaming`, which needs the server to know the type of a .wasm file. */
async function fetchApp(onProgress) {
  const response = await fetch(build.wasm);
  if (!response.ok) throw new Error(`${build.wasm}: ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), []];
  for (let read, bytes = 0; !(read = await reader.read()).done; ) {
    chunks.push(read.value);
    bytes += read.value.length;
    onProgress(bytes / build.wasmBytes);
  }
  return new Blob(chunks).arrayBuffer();
}

// What sapp_jsutils.js expects of gl.js, where there is no window.
if (typeof importObject === "undefined") {
  globalThis.plugins = [];
  globalThis.miniquad_add_plugin = (plugin) => plugins.push(plugin);
  globalThis.UTF8ToString = (start, length) => new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, start, length));
}

/** The exports of a copy of the app that has `host` and no window. */
async function withoutWindow(module, host) {
  const absent = ({ name }) => [name, () => {
    throw new Error(`${name} needs the page`);
  }];
  const imports = { env: Object.fromEntries(WebAssembly.Module.imports(module).map(absent)) };
  plugins.forEach((plugin) => plugin.register_plugin(imports));
  Object.assign(imports.env, { host_call: hostCall(host), now: () => Date.now() / 1000 });
  const { exports } = await WebAssembly.instantiate(module, imports);
  globalThis.wasm_memory = exports.memory;
  return exports;
}
