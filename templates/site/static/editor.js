// CodeMirror, set up for Python, with a mark for faulty lines.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "./course.js";

const isFromStorage = Annotation.define();
const markLines = StateEffect.define();
const faulty = Decoration.line({ class: "faulty" });

const faultyLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const starts = effects.find((effect) => effect.is(markLines))?.value;
    return starts ? Decoration.set(starts.map((at) => faulty.range(at)), true) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #extensions;

  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      python(),
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      lineNumbers(),
      history(),
      faultyLines,
      EditorView.lineWrapping,
      // The buttons may lie over the last lines.
      EditorView.scrollMargins.of(() => ({ bottom: 64 })),
      EditorView.contentAttributes.of({ "aria-label": say("editor") }),
      keymap.of([
        // It checks the answer, and must not add a line too.
        { key: "Mod-Enter", run: () => true },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        const isStored = transactions.some((own) => own.annotation(isFromStorage));
        if (docChanged && !isStored) onEdit(this.text);
      }),
    ];
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  // Another exercise, with an undo history of its own.
  open(doc) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTop = 0;
  }

  show(text) {
    if (text === this.text) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      effects: markLines.of([]),
      annotations: isFromStorage.of(true),
    });
  }

  mark(numbers) {
    const { doc } = this.#view.state;
    const starts = numbers.filter((n) => n >= 1 && n <= doc.lines).map((n) => doc.line(n).from);
    const reveal = starts.slice(0, 1).map((at) => EditorView.scrollIntoView(at, { yMargin: 40 }));
    this.#view.dispatch({ effects: [markLines.of(starts), ...reveal] });
  }

  focus() {
    this.#view.focus();
  }
}
