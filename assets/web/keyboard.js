// The on-screen keyboard. A browser shows it only for a field of its own, so while one of the app's
// has the focus, a hidden one takes the keys and passes them on.
"use strict";

/** The hidden field starts with this, so that Backspace always has something to delete. */
const PADDING = "_".repeat(64) + " ";

const keyboard = {
  field: document.getElementById("keyboard"),
  wanted: false,
  /** What the field held when it was last passed on. */
  seen: "",

  /** `share` is how far down the page the app's field is, and empty if none has the focus. */
  follow(share) {
    const [was, wanted] = [this.wanted, touchScreen && share !== ""];
    this.wanted = wanted;
    // The browser keeps its own field in sight above the keyboard, and with it the app's.
    if (wanted) this.field.style.top = `${100 * share}%`;
    if (wanted && !was) this.show();
    if (was && !wanted) canvas.focus();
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
    // A tablet may have real keys too. Those that type nothing go straight to the app.
    for (const type of ["onkeydown", "onkeyup"]) {
      this.field[type] = (event) => {
        const shortcut = (event.ctrlKey || event.metaKey) && event.code !== "KeyV";
        if (!shortcut && !/^(Arrow|Escape|Tab|Home|End|Delete|Control|Meta)/.test(event.key)) return;
        event.preventDefault();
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
