// The viewer's keys as buttons. The last opens a menu of every key in the engine's own table.
import type { Engine, RequestName, Status } from "../engine";
import { fill, h } from "./dom";
import { type IconName, icon, iconButton } from "./icons";
import { showMenu } from "./popups";

interface Tool {
  request: RequestName;
  icon: IconName;
  label: string;
  /** A word beside the icon, where there is room. */
  caption?: string;
  pressed?: (status: Status) => boolean;
  /** What it asks for while it is pressed, if that is something else. */
  release?: RequestName;
  /** Only in the menu, where there is little room. */
  minor?: boolean;
}

const GROUPS: Tool[][] = [
  [
    { request: "restart", icon: "restart", label: "Restart" },
    { request: "pause", icon: "pause", label: "Pause", pressed: (status) => status.paused },
    { request: "step", icon: "step", label: "Step one frame", minor: true },
  ],
  [
    {
      request: "record",
      icon: "record",
      label: "Record a take",
      caption: "Record",
      pressed: (status) => status.take === "recording",
    },
    {
      request: "pin_ghost",
      icon: "ghost",
      label: "Pin a ghost",
      caption: "Ghost",
      pressed: (status) => status.ghost,
      release: "clear_ghost",
      minor: true,
    },
  ],
  [
    {
      request: "outside_view",
      icon: "outside",
      label: "Outside view",
      caption: "Outside",
      pressed: (status) => status.outsideView,
    },
    {
      request: "wireframe",
      icon: "wireframe",
      label: "Wireframe",
      pressed: (status) => status.wireframe,
      minor: true,
    },
    { request: "depth_view", icon: "depth", label: "Depth view", minor: true },
  ],
  [
    { request: "panel", icon: "panel", label: "Sliders", caption: "Sliders" },
    {
      request: "edit",
      icon: "edit",
      label: "Edit mode",
      caption: "Edit",
      pressed: (status) => status.editing,
    },
    { request: "undo", icon: "undo", label: "Undo", minor: true },
    { request: "redo", icon: "redo", label: "Redo", minor: true },
  ],
];

const LAST_GROUP: Tool[] = [
  { request: "screenshot", icon: "screenshot", label: "Save a screenshot", minor: true },
  { request: "help", icon: "help", label: "Keys", minor: true },
];

export class Toolbar {
  readonly element = h("div.toolbar", { role: "toolbar", "aria-label": "Viewer" });
  private readonly buttons = new Map<Tool, HTMLButtonElement>();
  private readonly save = h("button.save", {
    hidden: true,
    title: "Write the tuned values and edits into the scene (Ctrl+S)",
  });
  private readonly saveTake = h(
    "button.filled",
    { hidden: true, onclick: () => this.press("save_take") },
    "Save the take",
  );
  private engine: Engine | null = null;

  /** `viewer` is the element that can fill the window. */
  constructor(
    viewer: HTMLElement,
    private readonly request: (name: RequestName | number) => void,
  ) {
    this.save.onclick = () => this.press("save");
    const group = (tools: Tool[]) => h("div.group", {}, ...tools.map((tool) => this.button(tool)));
    fill(
      this.element,
      ...GROUPS.map(group),
      this.save,
      this.saveTake,
      h("span.spacer"),
      ...LAST_GROUP.map((tool) => this.button(tool)),
      iconButton("fullscreen", "Fill the window", () => viewer.classList.toggle("expanded")),
      iconButton("more", "All viewer keys", (click) => this.showAll(click)),
    );
  }

  attach(engine: Engine): void {
    this.engine = engine;
    const shortcuts = engine.shortcuts();
    for (const [tool, button] of this.buttons) {
      const keys = shortcuts.find((shortcut) => shortcut.request === tool.request)?.keys;
      button.title = keys ? `${tool.label} (${keys})` : tool.label;
      button.disabled = false;
    }
    this.update(engine.status);
  }

  update(status: Status): void {
    for (const [tool, button] of this.buttons) {
      const pressed = String(tool.pressed?.(status));
      if (!tool.pressed || button.ariaPressed === pressed) continue;
      button.ariaPressed = pressed;
      if (tool.request === "pause") fill(button, icon(status.paused ? "play" : "pause"));
    }
    this.saveTake.hidden = status.takeSaved || !["replaying", "shelved"].includes(status.take);
    this.save.hidden = status.unsaved === 0;
    this.save.textContent = `Save ${status.unsaved}`;
  }

  private button(tool: Tool): HTMLButtonElement {
    const button: HTMLButtonElement = iconButton(tool.icon, tool.label, () =>
      this.press((button.ariaPressed === "true" && tool.release) || tool.request),
    );
    button.disabled = true;
    button.classList.add(`tool-${tool.request}`);
    button.classList.toggle("minor", tool.minor === true);
    if (tool.caption) button.append(h("span.caption", {}, tool.caption));
    this.buttons.set(tool, button);
    return button;
  }

  /** The keys go to the scene afterwards, so that a recording can be driven at once. */
  private press(request: RequestName | number): void {
    this.request(request);
    this.engine?.canvas.focus();
  }

  private showAll(click: Event): void {
    const actions = (this.engine?.shortcuts() ?? []).map(({ request, keys, help }) => {
      return { label: help, hint: keys, run: () => this.press(request) };
    });
    if (actions.length) showMenu(click, actions);
  }
}
