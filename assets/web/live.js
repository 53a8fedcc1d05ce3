// What the app asks of the editor and of the sandbox. Both are in the folder `live`, and are fetched only when they are first asked for.
/* global host, build, stored, wake, wasm_exports */
"use strict";

/** @import { Job, Language, Look, Source } from "./live/messages" */
{
  /** @type {import("./live/main.js").Live | "loading" | "failed" | undefined} */
  let state;
  let attempts = 0;
  const live = () => (typeof state === "object" ? state : undefined);
  /** A hidden tab gets no frames, and its work must be stored and its tests go on all the same. */
  const tell = () => (document.hidden ? wasm_exports?.frame() : wake());

  async function load() {
    state = "loading";
    try {
      // A browser remembers a module that has failed, by its whole address.
      /** @type {typeof import("./live/main.js")} */
      const { Live } = await import(`./${build.editor}#${attempts++}`);
      state = new Live(build.languages, tell);
    } catch {
      state = "failed";
    }
    tell();
  }

  Object.assign(host, {
    /** @param {Language} language @returns {string} "ready", "failed", or the share that has arrived. */
    prepare(language) {
      if (!state) load();
      return live()?.sandbox(language).state ?? (state === "failed" ? state : "0");
    },
    /** @param {Language} language */
    retry: (language) => void (live() ? live()?.sandbox(language).load() : load()),
    hasEditor: () => (live() ? "yes" : undefined),
    wasEditorOpen() {
      const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
      return (arrival?.type !== "navigate" && stored(() => sessionStorage.getItem("gjk-lab/editor"))) || undefined;
    },
    /** @param {string} said */
    noteEditorOpen: (said) => stored(() => sessionStorage.setItem("gjk-lab/editor", said)),
    /** @param {string} json */
    placeEditor: (json) => live()?.editor.place(/** @type {Look | null} */ (JSON.parse(json))),
    /** @param {string} json */
    showText: (json) => live()?.editor.show(/** @type {Source} */ (JSON.parse(json))),
    /** @param {string} line */
    showLine: (line) => live()?.editor.goTo(Number(line)),
    focusEditor: () => live()?.editor.focus(),
    typed: () => live()?.editor.takeChange(),
    shortcut: () => live()?.editor.shortcuts.shift(),
    /** @param {string} json */
    startProgram: (json) => live()?.start(/** @type {Job} */ (JSON.parse(json))),
    /** @param {string} id */
    programOutcome: (id) => live()?.outcome(id),
    /** @param {string} id */
    forgetProgram: (id) => live()?.forget(id),
  });

  // The last key before a reload may have had no frame yet.
  addEventListener("pagehide", () => live() && wasm_exports?.frame());
  addEventListener("storage", () => live() && wake());
}
