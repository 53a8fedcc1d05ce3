// Input methods and the on-screen keyboard. A browser has them only for a field of its own, so while
// one of the app's has the focus, a hidden one takes the keys and passes them on.
"use strict";

/** The hidden field starts with this, so that Backspace always has something to delete. */
const PADDING = "_".repeat(64) + " ";

const keyboard = {
  field: document.getElementById("keyboard"),
  wanted: false,
  /** What the field held when it was last passed on. */
  seen: "",

  /** `shares` is how far across and down the page the app's cursor is, and empty if it has none. */
  follow(shares) {
    const [was, wanted] = [this.wanted, shares !== ""];
    this.wanted = wanted;
    // The browser keeps its own field in sight, and shows an input method's candidates beside it.
    if (wanted) [this.field.style.left, this.field.style.top] = shares.split(" ").map((share) => `${100 * share}%`);
    // A click of the mouse gives the canvas the focus again.
    if (wanted && (touchScreen ? !was : document.activeElement === canvas)) this.show();
    if (!wanted && document.activeElement === this.field) canvas.focus();
  },

  show() {
    this.field.value = this.seen = PADDING;
    this.field.focus();
  },

  press(code) {
    const event = { code, preventDefault() {} };
    canvas.onkeydown(event);
    canvas.onkeyup(event);
  },

  /** Many keyboards name no keys and rewrite whole words, so only the change in the text tells. */
  passOnChange() {
    const [before, after] = [[...this.seen], [...this.field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => this.press("Backspace"));
    for (const character of after.slice(same)) {
      if (character === "\n") this.press("Enter");
      else wasm_exports.key_press(character.codePointAt(0));
    }
    this.seen = this.field.value;
    if (!this.seen) this.show();
    wake();
  },

  connect() {
    this.field.addEventListener("input", () => this.passOnChange());
    // Keys that type nothing go straight to the app, unless they choose among an input method's candidates.
    for (const type of ["onkeydown", "onkeyup"]) {
      this.field[type] = (event) => {
        if (event.isComposing || event.keyCode === 229) return;
        const shortcut = ((event.ctrlKey && !event.altKey) || event.metaKey) && event.code !== "KeyV";
        if (!shortcut && !/^(Arrow|Escape|Tab|Home|End|Page|Delete|Control|Meta|Shift|F1$)/.test(event.key)) return;
        // The browser keeps its own shortcuts, such as those for zooming and reloading.
        if (!shortcut || /^[acx]$|^Arrow|^Enter$|^Backspace$/i.test(event.key)) event.preventDefault();
        canvas[type](event);
      };
    }
    // Safari shows a keyboard only during a tap, so the app must see the tap now, not a frame later.
    canvas.addEventListener("touchend", () => {
      wasm_exports.frame();
      wasm_exports.frame();
      if (this.wanted) this.show();
    });
  },
};
