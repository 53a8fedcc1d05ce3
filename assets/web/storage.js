// What the app stores, in local storage. The other side is src/platform/browser/storage.rs.
"use strict";

const PREFIX = "gjk-lab/";
const REFUSALS = {
  en: ["this browser allows no storage here", "this browser's storage is full"],
  zh: ["浏览器不允许此页面存储数据", "浏览器的存储空间已满"],
};

/** A browser may forbid storage altogether, and then there is simply nothing in it. */
function stored(read) {
  try {
    return read(localStorage);
  } catch {
    return undefined;
  }
}

const storageCalls = {
  load: (name) => stored((storage) => storage.getItem(PREFIX + name) ?? undefined),
  remove: (name) => stored((storage) => storage.removeItem(PREFIX + name)),
  names: () =>
    stored((storage) =>
      Object.keys(storage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)).join("\n")),
  store(name, bytes) {
    try {
      localStorage.setItem(PREFIX + name, new TextDecoder().decode(bytes));
    } catch (error) {
      return REFUSALS[document.documentElement.lang.slice(0, 2)][Number(error.name === "QuotaExceededError")];
    }
  },
};
