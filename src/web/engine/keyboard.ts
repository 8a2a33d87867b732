// Reports the keyboard to the program while the canvas has the focus.
import type { Report } from "./devices";

// Reloading, full screen and the developer tools stay the browser's.
const BROWSER_KEYS = new Set(["F5", "F11", "F12"]);

// Command stands for Ctrl, as Mac users expect.
const OTHER_NAMES: Record<string, string> = {
  BracketLeft: "left_bracket",
  BracketRight: "right_bracket",
  Quote: "apostrophe",
  Backquote: "grave",
  Control: "ctrl",
  Meta: "ctrl",
};

/** The name that scripts know a KeyboardEvent's `code` by, such as "page_up" for "PageUp". */
function keyName(code: string): string {
  const stem = code
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$1")
    .replace(/^(Key|Digit|Arrow)/, "");
  const words = stem.replace(/^Numpad/, "kp_").replace(/([a-z])([A-Z])/g, "$1_$2");
  return OTHER_NAMES[stem] ?? words.toLowerCase();
}

/** A layout with another alphabet has its shortcuts where a US keyboard does. */
function letterOf(event: KeyboardEvent): string {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return event.key > "\x7f" ? (/^Key([A-Z])$/.exec(event.code)?.[1]?.toLowerCase() ?? "") : "";
}

interface LayoutNavigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

export class Keyboard {
  /** What the user's layout prints on each key, as far as is known. */
  readonly labels = new Map<string, string>();
  pasted = "";
  /** The Ctrl shortcuts that the program has, by letter. The browser keeps the others. */
  ctrlLetters = "";
  private readonly held = new Set<string>(); // Codes.

  constructor(
    canvas: HTMLCanvasElement,
    private readonly report: Report,
    signal: AbortSignal,
  ) {
    canvas.addEventListener("keydown", (event) => this.press(event), { signal });
    canvas.addEventListener("keyup", (event) => this.release(event.code), { signal });
    canvas.addEventListener("blur", () => this.held.clear(), { signal });
    const paste = (event: ClipboardEvent) =>
      (this.pasted = event.clipboardData?.getData("text") ?? "");
    document.addEventListener("paste", paste, { signal });
    (navigator as LayoutNavigator).keyboard?.getLayoutMap().then(
      (layout) =>
        layout.forEach((label, code) => this.labels.set(keyName(code), label.toUpperCase())),
      () => {}, // An iframe may not ask.
    );
  }

  private press(event: KeyboardEvent): void {
    // Shift+Tab is the keyboard's way out of the canvas.
    if (BROWSER_KEYS.has(event.code) || (event.code === "Tab" && event.shiftKey)) return;
    const name = keyName(event.code);
    const letter = letterOf(event);
    const ctrl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (letter && !event.altKey) this.labels.set(name, event.key.toUpperCase());
    if (!event.repeat) {
      this.held.add(event.code);
      if (ctrl && name !== "ctrl") this.report("canvas_key", "ctrl", true, 0, true);
      this.report("canvas_key", name, true, letter.charCodeAt(0) || 0, ctrl);
      if (ctrl && !this.isHeld("ctrl")) this.report("canvas_key", "ctrl", false, 0, false);
    }
    if (!ctrl && [...event.key].length === 1) this.report("canvas_type", event.key);
    // Ctrl+A selects in a field of the panel, and must not also select the page.
    const ours = ctrl ? letter !== "" && `a${this.ctrlLetters}`.includes(letter) : !event.altKey;
    if (ours) event.preventDefault();
  }

  private isHeld(name: string): boolean {
    return [...this.held].some((code) => keyName(code) === name);
  }

  private release(code: string): void {
    // macOS reports no release of a key while Command is held.
    for (const released of code.startsWith("Meta") ? [...this.held] : [code]) {
      this.held.delete(released);
      const name = keyName(released);
      if (!this.isHeld(name)) this.report("canvas_key", name, false, 0, false);
    }
  }
}
