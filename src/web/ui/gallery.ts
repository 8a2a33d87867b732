// Pictures to choose from: the user's own scenes and the examples, or the lessons with their ticks.
import { courseProgress, isSolved } from "../course/progress";
import {
  type CatalogEntry,
  STARTER,
  addressOf,
  examples,
  findEntry,
  lessons,
} from "../work/catalog";
import type { Project } from "../work/project";
import { listProjects } from "../work/store";
import type { Workspace } from "../work/workspace";
import { h } from "./dom";
import { icon, iconButton } from "./icons";
import { reportError, showDialog } from "./popups";

function card(entry: CatalogEntry): HTMLElement {
  return h(
    "a.card",
    { href: addressOf(entry) },
    entry.picture
      ? h("img", { src: entry.picture, alt: "", loading: "lazy" })
      : h("img.logo", { src: "vantage.svg", alt: "" }),
    isSolved(entry.id) && h("span.tick", { role: "img", "aria-label": "Solved" }, icon("check")),
    h("h4", {}, entry.title),
    h("p", {}, entry.summary),
  );
}

function ownRow(
  workspace: Workspace,
  project: Pick<Project, "id" | "name">,
  note: string,
): HTMLElement {
  const open = async () => {
    const found = await workspace.find(project.id);
    if (found && found.id !== workspace.project.id) workspace.visit(found);
  };
  const remove = () => {
    if (!confirm(`Delete “${project.name}” from this browser? This cannot be undone.`)) return;
    row.remove();
    workspace.delete(project.id).catch(reportError);
    if (project.id === workspace.project.id) location.hash = addressOf(findEntry(STARTER)!);
  };
  const row = h(
    "li",
    { "aria-current": String(project.id === workspace.project.id) },
    h(
      "button.open",
      { onclick: () => void open().catch(reportError) },
      h("b", {}, project.name),
      h("span.dim", {}, note),
    ),
    iconButton("trash", `Delete ${project.name}`, remove),
  );
  return row;
}

function ownRows(workspace: Workspace): HTMLElement[] {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const stored = listProjects().filter(({ id }) => !workspace.unstored.has(id) && !findEntry(id));
  return [
    ...[...workspace.unstored.values()].map((project) => ownRow(workspace, project, "Not stored")),
    ...stored.map((project) => ownRow(workspace, project, when.format(project.updated))),
  ];
}

function showGallery(title: string, ...content: (Node | false)[]): void {
  const dialog = showDialog(title, ...content);
  dialog.classList.add("gallery");
  dialog.addEventListener("click", ({ target }) => {
    if ((target as Element).closest(".card, .open")) dialog.close();
  });
}

export function showScenes(workspace: Workspace): void {
  const own = ownRows(workspace);
  showGallery(
    "Gallery",
    own.length > 0 && h("section", {}, h("h3", {}, "Your scenes"), h("ul.own", {}, ...own)),
    h("h3", {}, "Start from an example"),
    h("div.cards", {}, ...examples.map(card)),
  );
}

export function showCourse(workspace: Workspace): void {
  const { solved, total, summary } = courseProgress();
  const cards = lessons.map(card);
  const current = cards[lessons.findIndex(({ id }) => id === workspace.project.origin)];
  showGallery(
    "How cameras work",
    h(
      "div.course-progress",
      {},
      h("p", {}, "Each lesson has an article, a live figure that you can edit, and an exercise."),
      h("progress", { value: String(solved), max: String(total) }),
      h("b", {}, summary),
    ),
    h("div.cards", {}, ...cards),
  );
  current?.setAttribute("aria-current", "true");
  current?.scrollIntoView({ block: "center" });
}
