// Menus, dialogs and passing notices.
import { byId, h } from "./dom";
import { iconButton } from "./icons";

export interface Action {
  label: string;
  /** Shown dimly after the label: a key, or a file type. */
  hint?: string;
  run: () => void;
}

/** Shows a modal element, which goes on Esc or a click outside it. */
function showModal(dialog: HTMLDialogElement): HTMLDialogElement {
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => {
    const box = dialog.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showDialog(title: string, ...content: (Node | false)[]): HTMLDialogElement {
  const close = iconButton("close", "Close", () => dialog.close());
  const header = h("header", {}, h("h2", {}, title), close);
  const dialog = h("dialog.sheet", { "aria-label": title }, header, h("div.body", {}, ...content));
  return showModal(dialog);
}

/** Opens a menu beside the button that was clicked. A null is a dividing line. */
export function showMenu(click: Event, actions: (Action | null)[]): void {
  const anchor = (click.currentTarget as Element).getBoundingClientRect();
  const items = actions.map((action) => {
    if (!action) return h("hr");
    const onclick = () => {
      menu.close();
      action.run();
    };
    return h("button", { role: "menuitem", onclick }, action.label, h("kbd", {}, action.hint));
  });
  const onkeydown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    const buttons = [...menu.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((index + step) % buttons.length)?.focus();
  };
  const menu: HTMLDialogElement = showModal(
    h("dialog.menu", { role: "menu", onkeydown }, ...items),
  );
  const { offsetWidth: width, offsetHeight: height } = menu;
  const top = anchor.bottom + height < innerHeight ? anchor.bottom + 4 : anchor.top - height - 4;
  menu.style.top = `${Math.max(8, top)}px`;
  menu.style.left = `${Math.max(8, Math.min(anchor.left, innerWidth - width - 8))}px`;
}

/** Asks for a line of text. `accept` returns what is wrong with it, or nothing once it has acted. */
export function ask(title: string, value: string, accept: (text: string) => string | void): void {
  const input = h("input", { value, "aria-label": title, spellcheck: "false", autofocus: true });
  const problem = h("p.problem-text", { role: "alert" });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    problem.textContent = accept(input.value.trim()) ?? "";
    if (!problem.textContent) dialog.close();
  };
  const form = h("form.row", { onsubmit }, input, h("button.primary", {}, "OK"));
  const dialog = showDialog(title, form, problem);
  input.select();
}

export function notify(message: string, action?: Action, kind = "note"): void {
  const onclick = () => {
    toast.remove();
    action?.run();
  };
  const toast = h(
    `div.toast.${kind}`,
    {},
    h("span", {}, message),
    action && h("button", { onclick }, action.label),
    iconButton("close", "Dismiss", () => toast.remove()),
  );
  byId("toasts").append(toast);
  setTimeout(() => toast.remove(), 10_000);
}

export function reportError(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error), undefined, "failure");
}
