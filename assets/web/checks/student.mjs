// A visitor's hands and eyes in the editor, on a desktop's screen.

import assert from "node:assert/strict";

export const RIGHT = /Your program is right on these shapes/;
/** Where the panel's controls are. A menu's items are counted from 0. */
const AT = { language: [55, 65], versions: [245, 65], download: [410, 65], test: [65, 698], failure: [210, 698], run: [1232, 74] };
const item = ([x], index) => [x, 100 + 28 * index];

export class Student {
  constructor(visit) {
    this.visit = visit;
    this.page = visit.page;
  }

  async openEditor(language = "python") {
    await this.visit.press("w");
    if (language === "javascript") await this.choose(AT.language, 1);
    await this.hears(/Next: write support/);
    return this;
  }

  async choose(menu, index) {
    await this.visit.click(...menu);
    await this.visit.click(...item(menu, index));
  }

  startAgain = () => this.choose(AT.versions, 0);
  showSolution = () => this.choose(AT.versions, 1);
  /** The heading of the earlier versions takes the place of one item. */
  takeBack = () => this.choose(AT.versions, 3);
  runTests = () => this.visit.click(...AT.test);
  showFailure = () => this.visit.click(...AT.failure);
  run = () => this.visit.click(...AT.run);

  async download() {
    return `${(await this.visit.download(() => this.visit.click(...AT.download))).bytes}`;
  }

  /** Waits until a screen reader is told this, of the program or in the caption. */
  async hears(pattern, region = "#page") {
    const isSaid = ([region, source]) => new RegExp(source).test(document.querySelector(region).textContent);
    await this.page.waitForFunction(isSaid, [region, pattern.source], { timeout: 60_000, polling: 50 }).catch(async () => {
      assert.match(await this.page.textContent(region), pattern);
    });
  }

  /** Selects the first `text` in the program, with the editor's own search. */
  async select(text) {
    const { keyboard } = this.page;
    await this.page.click(".cm-scroller", { position: { x: 200, y: 20 } });
    for (const key of ["Control+Home", "Control+f", "Control+a"]) await keyboard.press(key);
    await keyboard.type(text);
    for (const key of ["Enter", "Escape"]) await keyboard.press(key);
  }

  /** Types over the first `old`, a key at a time. `\n` is Enter and `\b` is Backspace. */
  async replace(old, keys) {
    await this.select(old);
    const names = { "\n": "Enter", "\b": "Backspace" };
    for (const key of keys) await this.page.keyboard.press(names[key] ?? key);
  }

  /** The line that the editor marks, and the message under it. */
  async marked() {
    const line = this.page.locator("#editor [data-message]");
    return [(await line.textContent()).trim(), await line.getAttribute("data-message")];
  }

  async storedCode(name = "program-distance-gjk.py") {
    return (await this.visit.stored())[`gjk-lab/${name}`];
  }
}
