// A message under the line that it is about. The style sheet draws it, so that no edit can take it for text.

/** @import { Look } from "./messages" */
/** @import { DecorationSet } from "@codemirror/view" */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<Look["mark"]>} */
export const setMark = StateEffect.define();

/** It moves with its line until the app takes it away. @type {StateField<DecorationSet>} */
export const mark = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes, newDoc }) {
    const effect = effects.find((it) => it.is(setMark));
    if (!effect) return old.map(changes);
    if (!effect.value) return Decoration.none;
    const { line, message, isError } = effect.value;
    const look = Decoration.line({ class: isError ? "error" : "to-write", attributes: { "data-message": message } });
    return Decoration.set(look.range(newDoc.line(Math.min(Math.max(line, 1), newDoc.lines)).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
