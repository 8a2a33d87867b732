// Line icons, each one path on a 24 by 24 grid.
import { h } from "./dom";

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  course:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  depth: "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
  down: "M7 10l5 5 5-5",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  file: "M6 3.5h8l4.5 4.5v12.5H6zM13.5 4v4.5H18",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  gallery: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  ghost: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5",
  help: `${circle(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.7v.1`,
  left: "M14.5 6l-6 6 6 6",
  link: "M10 14l4-4M11 7l1.8-1.8a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.8 1.8a4.2 4.2 0 0 1-6-6L7 11",
  more: circle(5, 12, 0.9) + circle(12, 12, 0.9) + circle(19, 12, 0.9),
  outside: `${circle(4, 13, 1.5)}M5.5 12L14 4l7 3v13l-7-3-8.5-3M14 4v13`,
  panel: `M4 7h8M17 7h3M4 17h3M12 17h8${circle(14.5, 7, 2.5)}${circle(9.5, 17, 2.5)}`,
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  record: circle(12, 12, 8) + circle(12, 12, 2.5) + circle(12, 12, 1),
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  restart: "M4.5 13a7.6 7.6 0 1 0 1.9-6L4 9.5M4 4.5v5h5",
  right: "M9.5 6l6 6-6 6",
  screenshot: `M3.5 7.5h4L9 5h6l1.5 2.5h4V19h-17z${circle(12, 13, 3.2)}`,
  step: "M6 5.5v13l9-6.5zM18.5 5.5v13",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  wireframe: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): Element {
  const holder = h("span");
  holder.innerHTML = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`;
  return holder.firstElementChild!;
}

export function iconButton(name: IconName, label: string, onclick: (event: Event) => void) {
  return h("button.square", { "aria-label": label, title: label, onclick }, icon(name));
}

/** A narrow screen shows only the icon. */
export function labelledButton(name: IconName, label: string, onclick: (event: Event) => void) {
  return h("button", { "aria-label": label, onclick }, icon(name), h("span.label", {}, label));
}
