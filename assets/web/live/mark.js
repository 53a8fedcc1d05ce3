// A message under the line that it is about.

/** @import { Look } from "./messages" */
/** @import { DecorationSet } from "@codemirror/view" */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<Look["mark"]>} */
export const setMark = StateEffect.define();

class Message extends WidgetType {
  /** @param {string} text @param {string} kind */
  constructor(text, kind) {
    super();
    this.text = text;
    this.kind = kind;
  }

  toDOM() {
    return Object.assign(document.createElement("div"), { className: `message ${this.kind}`, textContent: this.text });
  }
}

/** It moves with its line until the app takes it away. @type {StateField<DecorationSet>} */
export const mark = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes, newDoc }) {
    const effect = effects.find((it) => it.is(setMark));
    if (!effect) return old.map(changes);
    if (!effect.value) return Decoration.none;
    const { line, message, isError } = effect.value;
    const [{ from, to }, kind] = [newDoc.line(Math.min(Math.max(line, 1), newDoc.lines)), isError ? "error" : "to-write"];
    const widget = Decoration.widget({ widget: new Message(message, kind), block: true, side: 1 });
    return Decoration.set([Decoration.line({ class: kind }).range(from), widget.range(to)]);
  },
  provide: (field) => EditorView.decorations.from(field),
});
