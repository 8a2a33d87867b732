// The playground. This file only joins the parts: docs/site-architecture.md has the map.
import type { Api, RequestName, SceneError, WrittenFile } from "./engine";
import { Viewer } from "./viewer";
import { byId, download, fill, h } from "./ui/dom";
import { Drawer } from "./ui/drawer";
import { FileTabs } from "./ui/files";
import { makeHeader } from "./ui/header";
import { notify, reportError } from "./ui/popups";
import { makeSplitter } from "./ui/splitter";
import { Toolbar } from "./ui/toolbar";
import { Uploads } from "./ui/uploads";
import { addressOf, findEntry, neighbour } from "./work/catalog";
import { baseName, fileKind, toText, withoutExtension } from "./work/project";
import { startRouter } from "./work/router";
import { Workspace } from "./work/workspace";

const ERROR_DELAY_MS = 300;

const workspace = new Workspace();
const viewer = new Viewer(byId("canvas-holder"), workspace);
let api: Api | null = null;
const viewerSettled = startRouter(workspace, reportError).then(startViewer, reportError);
// CodeMirror is a tenth of the download, so it waits for the first picture.
const editor = viewerSettled
  .then(() => import("./editor/editor"))
  .then(
    ({ Editor }) =>
      new Editor(byId("editor"), workspace, () => (api ??= viewer.engine?.api() ?? null)),
  );
let loadedEditor: Awaited<typeof editor> | undefined;
editor.then(
  (loaded) => (loadedEditor = loaded),
  () => notify("The editor could not be loaded. Reload the page to try again."),
);
const tabs = new FileTabs(workspace, editor, viewer);
const drawer = new Drawer(workspace, viewer, goToLine);
const toolbar = new Toolbar(byId("viewer"), request);
makeHeader(workspace, viewer, new Uploads(workspace, editor, tabs, viewer));
byId("viewer").append(toolbar.element);
document.querySelectorAll<HTMLElement>(".splitter").forEach(makeSplitter);

/** The page steps through the gallery or the course, where the desktop steps through a folder. */
function request(name: RequestName | number): void {
  if (name === "next" || name === "previous") {
    const entry = neighbour(workspace.project.origin, name === "next" ? 1 : -1);
    if (entry) location.assign(addressOf(entry));
  } else {
    viewer.flush();
    viewer.engine?.request(name);
  }
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onKey(event: KeyboardEvent): void {
  const inScene = event.target === viewer.engine?.canvas;
  const modifier = event.ctrlKey || event.metaKey ? "Ctrl+" : "";
  const key = modifier + (event.shiftKey ? "Shift+" : "") + event.key.toLowerCase();
  const actions: Record<string, () => void> = inScene
    ? {
        pagedown: () => request("next"),
        pageup: () => request("previous"),
        "Ctrl+enter": () => request("restart"),
      }
    : { "Ctrl+s": () => request("save"), "Ctrl+enter": () => request("restart") };
  // Undo is the viewer's in edit mode and while anything is unsaved. Otherwise it is the text's.
  const history = ({ "Ctrl+z": "undo", "Ctrl+y": "redo", "Ctrl+Shift+z": "redo" } as const)[key];
  const ofViewer = viewer.status?.editing || viewer.status?.unsaved;
  if (inScene && history && !ofViewer && loadedEditor?.run(history)) return consume(event);
  // The viewer's function keys work from the editor too, except those that it or the browser uses.
  if (!inScene && /^f([1246-9]|10)$/.test(key)) {
    const shortcut = viewer.engine?.shortcuts().find(({ keys }) => keys.toLowerCase() === key);
    if (shortcut) actions[key] = () => request(shortcut.request);
  }
  if (!actions[key]) return;
  consume(event);
  actions[key]();
}

/** On a phone, the lesson and the code take turns under the scene. */
function showSide(side: string): void {
  document.body.dataset.side = side;
  for (const button of byId("sides").querySelectorAll("button"))
    button.ariaPressed = String(button.value === side);
}

const isInCourse = () => document.body.classList.contains("in-course");

/** In a lesson the keys stay with the page, where they scroll the article. */
function focusScene(): void {
  if (!isInCourse()) viewer.engine?.canvas.focus();
}

function goToLine({ file, line }: { file: string; line: number }): void {
  if (!workspace.project.files.has(file)) return;
  tabs.show(file);
  void editor.then((it) => it.goTo(line));
}

function keepWrittenFile({ path, bytes, before }: WrittenFile): void {
  if (fileKind(path) === "image") return download(baseName(path), bytes);
  if (before && fileKind(path) === "lua")
    return void editor.then((it) => it.rewrite(path, toText(before), toText(bytes)));
  workspace.write(path, bytes);
}

function showCover(...content: Node[]): void {
  if (content.length) fill(byId("canvas-holder"));
  fill(byId("cover"), ...content);
  byId("cover").hidden = content.length === 0;
}

async function startViewer(): Promise<void> {
  try {
    await viewer.start();
    showCover();
  } catch (error) {
    const again = h("button.filled", { onclick: () => void startViewer() }, "Try again");
    showCover(
      h("p", { role: "alert" }, (error as Error).message),
      h("p.dim", {}, "You can still edit, share and download your scene."),
      again,
    );
  }
}

let latestError = "null";
let errorTimer = 0;
/** A new error waits a moment, since a line is usually broken while it is being typed. */
function showError(error: SceneError | null): void {
  if (JSON.stringify(error) === latestError) return;
  latestError = JSON.stringify(error);
  clearTimeout(errorTimer);
  const show = () => {
    void editor.then((it) => it.markError(error));
    tabs.markError(error);
    drawer.showError(error);
  };
  if (error) errorTimer = setTimeout(show, ERROR_DELAY_MS);
  else show();
}

viewer.statusChanged.on((status) => {
  toolbar.update(status);
  showError(status.error);
});
viewer.started.on((engine) => {
  toolbar.attach(engine);
  engine.showVerdict(!isInCourse());
  if (document.activeElement === document.body) focusScene();
});
viewer.progressed.on((fraction) =>
  byId("cover").querySelector("progress")?.setAttribute("value", `${fraction}`),
);
viewer.openedLine.on(goToLine);
viewer.wrote.on(keepWrittenFile);
viewer.crashed.on(() => {
  const again = h("button.primary", { onclick: () => void startViewer() }, "Start it again");
  showCover(h("p", { role: "alert" }, "The viewer has stopped. Your text is safe."), again);
});
viewer.choseShipped.on((path) => {
  const entry = findEntry(withoutExtension(path));
  if (entry) return location.assign(addressOf(entry));
  notify(`${path} is not on this site.`);
  viewer.show(workspace.project.scene);
});

let article: Promise<unknown> | undefined;
workspace.opened.on(() => {
  showError(null);
  const hasArticle = Boolean(findEntry(workspace.project.origin)?.article);
  document.body.classList.toggle("in-course", hasArticle);
  viewer.engine?.showVerdict(!hasArticle); // The article has its own.
  showSide(hasArticle ? "lesson" : "code");
  focusScene();
  if (!hasArticle) return;
  article ??= import("./course/article").then(
    ({ Article }) => new Article(workspace, viewer),
    reportError,
  );
});

// Tuned values and a recording live only in the engine until they are saved.
addEventListener("beforeunload", (event) => {
  const { status } = viewer;
  if (status && (status.unsaved || (status.take !== "none" && !status.takeSaved)))
    event.preventDefault();
});
addEventListener("keydown", onKey, { capture: true });
for (const button of byId("sides").querySelectorAll("button"))
  button.onclick = () => showSide(button.value);
