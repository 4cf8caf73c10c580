// The code editor, with the lines that a report points at.

import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";

import { say } from "./words.js";

const GRAMMARS = { python, javascript, cpp, c: cpp, java: cpp };

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--astray)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.string, color: "var(--gain)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName)), tags.typeName], color: "var(--actor)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "0.87rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-gutters": { border: "0", background: "var(--card)", color: "var(--muted)", paddingLeft: "0.4rem" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "color-mix(in srgb, var(--actor) 6%, transparent)" },
  ".cm-cursor": { borderColor: "var(--ink)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "var(--reach)" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-tooltip, .cm-panels, .cm-button, .cm-textfield, .cm-foldPlaceholder": { background: "var(--tile)", color: "var(--ink)", borderColor: "var(--edge)" },
  ".cm-line.faulty, &.cm-focused .cm-line.faulty": { background: "color-mix(in srgb, var(--target) 13%, transparent)", boxShadow: "inset 3px 0 var(--target)" },
  ".faulty::after": { content: '"↑ " attr(data-why)', display: "block", color: "var(--target)", font: "600 0.82rem/1.7 system-ui, sans-serif" },
});

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();

const marks = StateField.define({
  create: () => Decoration.none,
  // They speak of the code as it was checked.
  update: (old, change) => change.effects.find((it) => it.is(setMarks))?.value ?? (change.docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #settings = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {(isPaste: boolean) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.view = new EditorView({ parent });
    this.extensions = [
      // The page takes this key, and dropped files.
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      basicSetup,
      EditorView.lineWrapping,
      keymap.of([indentWithTab]),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      theme,
      marks,
      this.#settings.of([]),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) onEdit(transactions.some((it) => it.isUserEvent("input.paste")));
      }),
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** An edit, which can be undone. */
  set text(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert }, userEvent: "input.file" });
  }

  /**
   * Starts on another program, with no history.
   * @param {string} doc
   * @returns {void}
   */
  begin(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  /**
   * @param {Language} language
   * @returns {void}
   */
  configure(language) {
    const label = EditorView.contentAttributes.of({ "aria-label": say("code") });
    this.view.dispatch({ effects: this.#settings.reconfigure([GRAMMARS[language](), placeholder(say("placeholder")), label]) });
  }

  /**
   * @param {{ line: number, label: string }[]} pointers the likeliest first
   * @returns {void}
   */
  mark(pointers) {
    const { doc } = this.view.state;
    const ranges = pointers
      .filter(({ line }) => line <= doc.lines)
      .map(({ line, label }) => {
        const attributes = { "data-why": label, "data-line": String(line) };
        return Decoration.line({ class: "faulty", attributes }).range(doc.line(line).from);
      });
    const scroll = ranges.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from, { y: "center" }));
    this.view.dispatch({ effects: [setMarks.of(Decoration.set(ranges, true)), ...scroll] });
  }
}
