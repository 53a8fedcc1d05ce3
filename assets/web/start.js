// Fetches the app with a progress bar and starts it, or says why it cannot run.
"use strict";

const WORDS = {
  en: {
    loading: "Loading…",
    webgl: "GJK Lab draws with WebGL, which this browser lacks or has switched off. Switch on hardware acceleration, or try another browser.",
    download: "GJK Lab could not be loaded. Check your connection and reload the page; an old browser may need updating.",
    stopped: "GJK Lab has stopped. Reload the page, and any unsaved work will be offered again.",
    copy: "Copy this text:",
    cancel: "Cancel",
  },
  zh: {
    loading: "正在加载…",
    webgl: "GJK Lab 使用 WebGL 绘图，但此浏览器不支持或已将其关闭。请开启硬件加速，或换用其他浏览器。",
    download: "无法加载 GJK Lab。请检查网络连接并刷新页面；较旧的浏览器可能需要更新。",
    stopped: "GJK Lab 已停止运行。请刷新页面，未保存的工作可以恢复。",
    copy: "请复制以下内容：",
    cancel: "取消",
  },
};
const element = (id) => document.getElementById(id);

document.documentElement.lang = navigator.language.startsWith("zh") ? "zh-Hans" : "en";

function words() {
  return WORDS[document.documentElement.lang.slice(0, 2)];
}

function fail(reason) {
  element("status").textContent = words()[reason];
  element("bar").hidden = element("busy").hidden = true;
  element("cover").hidden = false;
  // Or F5 would still go to the app, and not reload the page.
  element("glcanvas").onkeydown = null;
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl")) return fail("webgl");
  element("status").textContent = words().loading;
  const showShare = (share) => (element("done").style.width = `${100 * share}%`);
  register_plugins(plugins);
  connectHost(importObject);
  const { instance, module } = await WebAssembly.instantiate(await fetchApp(showShare), importObject);
  await findRunningTabs();
  [wasm_exports, wasm_memory, work.module] = [calls.connect(instance.exports), instance.exports.memory, module];
  init_plugins(plugins);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail("stopped"));
  canvas.addEventListener("webglcontextlost", () => fail("stopped"));
  // On WebKit, gl.js warns with an alert of an extension that the app never uses.
  const { alert } = window;
  window.alert = console.info;
  wasm_exports.main();
  window.alert = alert;
  canvas.tabIndex = 0;
  completeInput();
  keyboard.connect();
  // In an iframe, taking the focus would scroll the course page.
  if (window.parent === window) canvas.focus();
  requestAnimationFrame(() => (element("cover").hidden = true));
  // It needs HTTPS, and a frame may be refused one. The app then still works online.
  Promise.resolve().then(() => navigator.serviceWorker.register("offline.js")).catch(() => {});
}

if (new URLSearchParams(location.search).has("embed")) {
  location.replace(`embed.html${location.search}${location.hash}`);
} else {
  start().catch((error) => {
    console.error(error);
    fail("download");
  });
}
