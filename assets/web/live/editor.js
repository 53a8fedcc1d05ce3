// CodeMirror, laid over the place that the app keeps free for it. The app stores the text, and decides what is marked.

/** @import { Box, Look, Source } from "./messages" */
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyField, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentService, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { mark, setMark } from "./mark.js";
import { theme } from "./theme.js";

const LANGUAGES = { python: [python(), indentUnit.of("    ")], javascript: [javascript(), indentUnit.of("  ")] };
const FIELDS = { history: historyField };

export class Editor {
  /** @type {string[]} The keys that the app acts on, until it has read them. */
  shortcuts = [];
  #element = Object.assign(document.createElement("div"), { id: "editor", hidden: true });
  #view = new EditorView({ parent: this.#element });
  #phrases = new Compartment();
  #name = "";
  #hasChanged = false;
  /** @type {Look | null} */
  #look = null;
  #tell;

  /** @param {() => void} tell Gives the app a frame. */
  constructor(tell) {
    this.#tell = tell;
    this.#element.style.position = "fixed";
    // The page takes these for the app, and opens a dropped file by itself.
    for (const type of ["paste", "copy", "cut"]) this.#element.addEventListener(type, (event) => event.stopPropagation());
    document.body.append(this.#element);
    addEventListener("pagehide", () => this.#keepHistory());
  }

  /** @param {Look | null} look */
  place(look) {
    const old = this.#look;
    if (JSON.stringify(look) === JSON.stringify(old)) return;
    this.#look = look;
    this.#element.hidden = !look;
    if (!look) return;
    const [left, top, width, height] = look.box.map((share) => `${100 * share}%`);
    const clipPath = `polygon(${["0 0", ...look.uncovered.flatMap((piece) => outline(piece, look.box))].join()})`;
    const filter = look.isDimmed ? "brightness(0.73)" : "";
    Object.assign(this.#element.style, { left, top, width, height, clipPath, filter, fontSize: `${100 * look.type}vh` });
    this.#element.inert = look.isBehind;
    for (const [name, colour] of Object.entries(look.colours)) this.#element.style.setProperty(`--${name}`, colour);
    /** @param {keyof Look} key */
    const isNew = (key) => JSON.stringify(look[key]) !== JSON.stringify(old?.[key]);
    // The panels under it grow as the program runs, and must not hide the line that is being typed.
    if (isNew("box")) this.#view.dispatch({ effects: EditorView.scrollIntoView(this.#view.state.selection.main.head, { yMargin: 40 }) });
    if (isNew("phrases")) this.#view.dispatch({ effects: this.#phrases.reconfigure(EditorState.phrases.of(look.phrases)) });
    if (isNew("mark")) this.#view.dispatch({ effects: setMark.of(look.mark) });
  }

  /** Another text for the same file is a change like any other, and can be undone. @param {Source} text */
  show({ name, language, text }) {
    if (name !== this.#name) {
      this.#keepHistory();
      [this.#name, this.#look] = [name, null];
      const [kept, extensions] = [this.#keptHistory(), this.#extensions(language)];
      this.#view.setState(kept ? EditorState.fromJSON(kept, { extensions }, FIELDS) : EditorState.create({ doc: text, extensions }));
    }
    const changes = difference(this.#view.state.doc.toString(), text);
    if (changes) this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.#hasChanged = false;
  }

  /** Puts the cursor on a line, from 1, and brings that into sight. @param {number} number */
  goTo(number) {
    const { doc } = this.#view.state;
    const { to } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    this.#view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(doc.lineAt(to).from, { y: "center" }) });
  }

  focus() {
    this.#view.focus();
  }

  /** The text, if the user has changed it since the last call. */
  takeChange() {
    const hasChanged = this.#hasChanged;
    this.#hasChanged = false;
    return hasChanged ? this.#view.state.doc.toString() : undefined;
  }

  /** @param {Source["language"]} language */
  #extensions(language) {
    /** @type {(key: string, name: string) => import("@codemirror/view").KeyBinding} */
    const shortcut = (key, name) => ({ key, run: () => (this.shortcuts.push(name), this.#tell(), true) });
    const keys = [shortcut("Mod-Enter", "run"), shortcut("Mod-s", "download"), indentWithTab];
    return [
      LANGUAGES[language],
      [lineNumbers(), highlightActiveLine(), highlightSpecialChars(), drawSelection(), EditorView.lineWrapping],
      [history(), indentService.of(afterEnter), indentOnInput(), bracketMatching(), closeBrackets(), mark, theme, this.#phrases.of([])],
      keymap.of([...keys, ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of((view) => ({ "aria-label": view.state.phrase("Your program") })),
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (!docChanged) return;
        this.#hasChanged = true;
        this.#tell();
      }),
    ];
  }

  /** The undo history is this tab's own. It is a convenience, so a browser may refuse to keep it. */
  #keepHistory() {
    try {
      if (this.#name) sessionStorage.setItem(`gjk-lab/undo/${this.#name}`, JSON.stringify(this.#view.state.toJSON(FIELDS)));
    } catch {
      // The text itself is stored by the app.
    }
  }

  /** @returns {unknown} */
  #keptHistory() {
    try {
      return JSON.parse(sessionStorage.getItem(`gjk-lab/undo/${this.#name}`) ?? "null");
    } catch {
      return null;
    }
  }
}

/**
 * A new line starts under the one before, or further in or out if that opens or ends a block. The languages' own rules
 * go by the syntax, and so go wrong in a program that is half written.
 * @param {import("@codemirror/language").IndentContext} context @param {number} place
 */
function afterEnter(context, place) {
  if (context.simulatedBreak !== place) return undefined;
  const opens = /[:{([]\s*$/.test(context.lineAt(place, -1).text) && !/^\s*[})\]]/.test(context.state.sliceDoc(place, context.state.doc.lineAt(place).to));
  const closes = /^\s*(return|raise|break|continue|pass)\b[^;]*$/.test(context.lineAt(place, -1).text) && pythonLanguage.isActiveAt(context.state, place);
  return Math.max(0, context.lineIndent(place, -1) + context.unit * (opens ? 1 : -Number(closes)));
}

/** One change that spans all that differs, so that the cursor stays where it can. @param {string} old @param {string} text */
function difference(old, text) {
  if (old === text) return undefined;
  let [from, tail] = [0, 0];
  while (old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** A piece's corners, from the box's own corner and back, so that many can be one polygon. @param {Box} piece @param {Box} box */
function outline([x, y, width, height], box) {
  const corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y], box];
  return corners.map((corner) => [0, 1].map((axis) => `${(100 * (corner[axis] - box[axis])) / box[axis + 2]}%`).join(" "));
}
