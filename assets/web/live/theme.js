// How the editor looks. Its colours are the app's, so it follows the dark and the colour-blind themes.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {(name: string, percent: number) => string} */
const tint = (name, percent) => `color-mix(in srgb, var(--${name}) ${percent}%, transparent)`;

export const theme = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--text)", background: "var(--paper)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "1em/1.55 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace", overscrollBehavior: "contain" },
    ".cm-content": { paddingBottom: "6em" },
    // A line that is wrapped must not look like a new one with less indentation.
    ".cm-line": { paddingLeft: "calc(6px + 9.6em)", textIndent: "-9.6em" },
    ".cm-gutters": { color: "var(--k)", background: "var(--paper)", border: "none" },
    ".cm-cursor": { borderLeftColor: "var(--text)" },
    ".cm-activeLine": { background: "none" },
    "&.cm-focused .cm-activeLine": { background: tint("k", 10) },
    ".cm-selectionBackground": { background: `${tint("a", 22)} !important` },
    ".cm-panels": { color: "var(--text)", background: "var(--panel)", fontSize: "1.2em" },
    ".cm-textfield, .cm-button": { color: "inherit", background: "var(--paper)", border: "1px solid var(--rule)" },
    "[data-message]::after": { content: "attr(data-message)", display: "block", margin: "2px 0 4px -9.6em", textIndent: "0", font: "600 1em/1.4 system-ui, sans-serif" },
    ".error": { background: `${tint("v", 10)} !important` },
    ".to-write": { background: `${tint("eta", 10)} !important` },
    ".error::after": { color: "var(--v)" },
    ".to-write::after": { color: "var(--eta)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.null], color: "var(--eta)" },
      { tag: tags.comment, color: "var(--muted)" },
      { tag: tags.string, color: "var(--simplex)" },
      { tag: tags.number, color: "var(--b)" },
      { tag: tags.function(tags.definition(tags.variableName)), color: "var(--a)", fontWeight: "600" },
    ]),
  ),
];
