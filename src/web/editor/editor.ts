// The text editor. Each file of the open project keeps its own cursor, scroll and undo history.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import {
  EditorState,
  type Extension,
  type StateEffect,
  type TransactionSpec,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Api, SceneError } from "../engine";
import { h } from "../ui/dom";
import { fileKind, toText } from "../work/project";
import type { Workspace } from "../work/workspace";
import { changesBetween } from "./changes";
import { apiHelp } from "./help";
import { highlightStyle, luaLanguage } from "./language";

const errorLine = Decoration.line({ class: "cm-errorLine" });

/** Tints the whole line of an error, since the engine gives no column. */
const tintErrorLines = EditorView.decorations.of(({ state }) => {
  let lines = Decoration.none;
  forEachDiagnostic(state, (_, from) => {
    lines = Decoration.set(errorLine.range(state.doc.lineAt(from).from));
  });
  return lines;
});

const colorSwatches = {
  position: 30,
  render: ({ type, label }: { type?: string; label: string }) =>
    type === "color" ? h("span.swatch", { style: `background: ${label}` }) : null,
};

const basics: Extension = [
  EditorView.darkTheme.of(true),
  EditorView.lineWrapping,
  // An error appears along the bottom, and must not cover the line that is being typed.
  EditorView.scrollMargins.of(() => ({ bottom: 64 })),
  EditorView.contentAttributes.of({ "aria-label": "Source code" }),
  EditorState.allowMultipleSelections.of(true),
  lineNumbers(),
  highlightActiveLineGutter(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  drawSelection(),
  history(),
  tintErrorLines,
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    // Ctrl+Enter restarts the scene.
    ...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
    ...searchKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];

export class Editor {
  private readonly view: EditorView;
  private readonly lua: Extension;
  /** The files that are not in the view. */
  private readonly parked = new Map<
    string,
    { state: EditorState; scroll?: StateEffect<unknown> }
  >();
  private path: string | null = null;
  private error: SceneError | null = null;

  constructor(
    parent: HTMLElement,
    private readonly workspace: Workspace,
    api: () => Api | null,
  ) {
    this.lua = [
      luaLanguage,
      syntaxHighlighting(highlightStyle),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ addToOptions: [colorSwatches] }),
      apiHelp(api, () => [...workspace.project.files.keys()]),
    ];
    this.view = new EditorView({
      parent,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        if (this.path !== null && transactions.some((transaction) => transaction.docChanged))
          this.store(this.path, view.state);
      },
    });
    workspace.opened.on(() => {
      this.parked.clear();
      this.path = this.error = null;
    });
    workspace.fileChanged.on((path) => {
      // Only `store` writes strings, so anything else has replaced or removed the file.
      if (typeof workspace.project.files.get(path) === "string") return;
      this.parked.delete(path);
      if (path === this.path) this.path = null;
    });
  }

  show(path: string): void {
    if (path === this.path) return;
    if (this.path !== null)
      this.parked.set(this.path, { state: this.view.state, scroll: this.view.scrollSnapshot() });
    this.view.setState(this.stateOf(path));
    const start = EditorView.scrollIntoView(this.view.state.selection.main, { y: "center" });
    this.view.dispatch({ effects: this.parked.get(path)?.scroll ?? start });
    this.parked.delete(path);
    this.path = path;
    this.markError(this.error);
  }

  /** Puts the cursor on a line of the file in view. */
  goTo(lineNumber: number): void {
    const anchor = this.line(lineNumber).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  markError(error: SceneError | null): void {
    this.error = error;
    const diagnostics = [];
    if (error?.line && error.file === this.path) {
      const { from, to, text } = this.line(error.line);
      const start = from + Math.max(0, text.search(/\S/));
      diagnostics.push({ from: start, to, severity: "error" as const, message: error.message });
    }
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** Changes a file as one undo step. Whatever has been typed since it was `before` is kept. */
  rewrite(path: string, before: string, after: string): void {
    const state = this.stateOf(path);
    const typed = changesBetween(state.toText(before), state.doc);
    const changes = changesBetween(state.toText(before), state.toText(after)).map(typed);
    this.edit(path, { changes });
  }

  /** Adds text at the end, as one undo step. */
  append(path: string, line: string): void {
    const { doc } = this.stateOf(path);
    const insert = `${doc.line(doc.lines).length ? "\n" : ""}${line}\n`;
    const selection = { anchor: doc.length + insert.length - 1 };
    this.edit(path, { changes: { from: doc.length, insert }, selection, scrollIntoView: true });
  }

  /** For a key that was pressed outside the editor. False if there is no such step. */
  run(command: "undo" | "redo"): boolean {
    return { undo, redo }[command](this.view);
  }

  private edit(path: string, spec: TransactionSpec): void {
    const transaction = this.stateOf(path).update(spec, { annotations: isolateHistory.of("full") });
    if (path === this.path) return this.view.dispatch(transaction);
    this.parked.set(path, { state: transaction.state });
    this.store(path, transaction.state);
  }

  private line(lineNumber: number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(lineNumber, doc.lines)));
  }

  private text(path: string): string {
    return toText(this.workspace.project.files.get(path) ?? "");
  }

  private stateOf(path: string): EditorState {
    if (path === this.path) return this.view.state;
    const parked = this.parked.get(path);
    if (parked) return parked.state;
    const doc = this.text(path).replace(/\r\n?/g, "\n");
    // A lesson opens at its exercise.
    const selection = { anchor: Math.max(0, doc.search(/-- Exercise\b/)) };
    const extensions = [basics, fileKind(path) === "lua" ? this.lua : []];
    return EditorState.create({ doc, selection, extensions });
  }

  /** A file keeps the line ends that it came with. */
  private store(path: string, { doc }: EditorState): void {
    const lineEnd = this.text(path).includes("\r\n") ? "\r\n" : "\n";
    this.workspace.write(path, doc.sliceString(0, doc.length, lineEnd));
  }
}
