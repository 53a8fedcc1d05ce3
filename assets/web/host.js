// What the app asks of the page. The other side is src/platform/browser.
"use strict";

const MAX_FILE_BYTES = 256 << 20;
const session = Date.now().toString(16) + Math.random().toString(16).slice(2, 8);

/** What has come for the app since its last frame. */
const inbox = { files: new Map(), arrivals: [], pasted: [] };
const touchScreen = matchMedia("(pointer: coarse)").matches;
let running = [session];
let font;

function wake() {
  importObject.env.sapp_schedule_update();
}

/** Each tab holds a lock under its session's name, which the browser frees when the tab goes. */
async function findRunningTabs() {
  try {
    const { held } = await navigator.locks.query();
    running = [session, ...held.map((lock) => lock.name.slice(PREFIX.length))];
  } catch {
    // Locks need HTTPS. Without them another tab's work is offered here too.
  }
}
navigator.locks?.request(PREFIX + session, () => new Promise(() => {})).catch(() => {});
addEventListener("focus", findRunningTabs);
addEventListener("storage", ({ key, newValue, oldValue }) => {
  findRunningTabs();
  // Another tab has taken this one for closed, and removed its work.
  if (newValue === null && key?.includes(session)) stored((storage) => storage.setItem(key, oldValue));
});

async function receiveFiles(list) {
  const files = new Map();
  element("busy").hidden = false;
  for (const file of [...list]) {
    const read = () => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), (error) => error.message);
    files.set(file.name, file.size > MAX_FILE_BYTES ? "too large" : await read());
  }
  element("busy").hidden = true;
  Object.assign(inbox, { files, arrivals: [...files.keys()] });
  wake();
}

/** For frames and plain HTTP, where the Clipboard API is refused. */
function copyBySelection(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  canvas.focus();
  if (!copied) prompt(words().copy, text);
}

/** Some browsers refuse when pages turn very fast, and the next frame puts it right. */
function changeHistory(method, entry, fragment) {
  try {
    history[method](entry, "", host.address() + fragment);
  } catch {}
}
const newEntry = () => Math.floor(Math.random() * 2 ** 32);

let wantsFullScreen = false;
/** Whether the focus is on the app's last control, and whether it is on or before the first. */
let tabWraps = [false, true];
/** Whether the pointer is down on a handle or a control. */
let holdsPointer = false;

const host = {
  ...storageCalls,
  session: () => session,
  running: () => running.join("\n"),

  pick(extensions) {
    // Several, so that a scene can come with its meshes. Phones grey out types they do not know.
    const accept = touchScreen ? "" : `${extensions},obj,stl,off,ply,csv,tsv,xyz,txt`.replace(/\w+/g, ".$&");
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, accept });
    input.onchange = () => receiveFiles(input.files);
    // Safari on iOS forgets a field that is not in the document.
    element("picker")?.remove();
    document.body.append(Object.assign(input, { id: "picker", hidden: true }));
    input.click();
  },
  arrivals: () => inbox.arrivals.splice(0).join("\n"),
  ...fileCalls(() => inbox.files),
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  language: () => navigator.language,
  /** Nothing while it is on its way, and no bytes if it cannot be had. */
  font() {
    if (font === undefined) {
      font = null;
      fetch(build.font)
        .then((response) => (response.ok ? response.arrayBuffer() : 0))
        .catch(() => 0)
        .then((bytes) => {
          font = new Uint8Array(bytes);
          // On a first visit, it comes before the service worker is there to keep it.
          navigator.serviceWorker?.ready.then(({ active }) => active.postMessage([build.font]));
          wake();
        });
    }
    return font;
  },
  link: () => (location.hash.length > 1 ? location.hash : undefined),
  entry() {
    if (history.state === null) changeHistory("replaceState", newEntry(), location.hash);
    return String(history.state);
  },
  // The history of an iframe is also that of its page, whose Back button must stay the page's.
  push: (fragment) => changeHistory(window.parent === window ? "pushState" : "replaceState", newEntry(), fragment),
  replace: (fragment) => changeHistory("replaceState", history.state, fragment),
  address: () => location.href.split("#")[0],
  copy(text) {
    (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => copyBySelection(text));
  },
  pasted: () => inbox.pasted.shift(),
  touch: () => (touchScreen ? "yes" : undefined),
  keyboard: (share) => keyboard.follow(share),
  mac: () => (/Mac|iP/.test(navigator.platform) ? "yes" : undefined),
  ratio: () => String(devicePixelRatio),
  describe(facts) {
    let isDark;
    [isDark, holdsPointer, ...tabWraps] = JSON.parse(facts);
    document.documentElement.classList.toggle("dark", isDark);
  },

  work: () => void (work.isAsked = true),
  outcome: () => (work.isAsked ? undefined : work.outcome),
  progress: (text) => work.show(text),

  speak(language) {
    const tag = language === "zh" ? "zh-Hans" : language;
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  },
  announce(id, bytes) {
    const [region, text] = [element(id), new TextDecoder().decode(bytes)];
    if (region.textContent !== text) region.textContent = text;
  },
};

function connectHost({ env }) {
  env.host_call = hostCall(host);
  // gl.js would keep the text for the next copy event, when this one has passed already.
  env.sapp_set_clipboard = (start, length) => host.copy(UTF8ToString(start, length));
  // An iframe may refuse full screen, and Esc may have left it already. Neither is an error.
  env.sapp_set_fullscreen = (on) => {
    wantsFullScreen = on;
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  };
}
