// A tab for each file of the project, over the editor or over a card for a file that is not text.
import type { Editor } from "../editor/editor";
import type { SceneError } from "../engine";
import type { Viewer } from "../viewer";
import { luaThatShows } from "../work/incoming";
import { fileKind, freePath, isEditable, isValidPath, toBytes, baseName } from "../work/project";
import type { Workspace } from "../work/workspace";
import { byId, download, fill, formatSize, h } from "./dom";
import { icon, iconButton } from "./icons";
import { type Action, ask, notify, showMenu } from "./popups";

const NEW_MODULE = `-- A module. The scene gets what it returns from \`require\`, by the file's name without ".lua".
local module = {}

return module
`;

export class FileTabs {
  private current = "";
  private error: SceneError | null = null;
  private drawn = "";

  constructor(
    private readonly workspace: Workspace,
    private readonly editor: Promise<Editor>,
    private readonly viewer: Viewer,
  ) {
    workspace.opened.on(() => this.show(workspace.project.scene));
    workspace.stateChanged.on(() => this.drawTabs());
    workspace.fileChanged.on((path) => {
      const { files, scene } = workspace.project;
      if (path === this.current) this.show(files.has(path) ? path : scene);
      else this.drawTabs();
    });
    byId("tabs").after(iconButton("plus", "New module", () => this.addModule()));
  }

  show(path: string): void {
    this.current = path;
    const editable = isEditable(path);
    byId("editor").hidden = !editable;
    byId("asset").hidden = editable;
    if (editable) void this.editor.then((it) => it.show(path));
    else this.drawAsset(path);
    // A model's tab shows the model alone.
    this.viewer.show(fileKind(path) === "model" ? path : this.workspace.project.scene);
    this.drawTabs();
  }

  markError(error: SceneError | null): void {
    this.error = error;
    this.drawTabs();
  }

  private drawTabs(): void {
    const { files, scene } = this.workspace.project;
    const paths = [...files.keys()];
    const state = JSON.stringify([paths, scene, this.current, this.error?.file]);
    if (state === this.drawn) return;
    this.drawn = state;
    const tabs = paths.map((path) => {
      const selected = path === this.current;
      const onclick = (click: Event) =>
        selected ? showMenu(click, this.actions(path)) : this.show(path);
      const tab = h(
        "button.tab",
        { role: "tab", "aria-selected": String(selected), onclick },
        path,
        selected && icon("down"),
      );
      tab.classList.toggle("failing", path === this.error?.file);
      return tab;
    });
    fill(byId("tabs"), ...tabs);
    tabs[paths.indexOf(this.current)]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private drawAsset(path: string): void {
    const bytes = this.bytes(path);
    const src = fileKind(path) === "image" && URL.createObjectURL(new Blob([bytes as BlobPart]));
    fill(
      byId("asset"),
      src && h("img", { src, alt: "", onload: () => URL.revokeObjectURL(src) }),
      h("h3", {}, path),
      h("p", {}, formatSize(bytes.length)),
      h(
        "div.row",
        {},
        ...this.actions(path).map(({ label, run }) => h("button.filled", { onclick: run }, label)),
      ),
    );
  }

  private bytes(path: string): Uint8Array {
    return toBytes(this.workspace.project.files.get(path)!);
  }

  private actions(path: string): Action[] {
    const { workspace, viewer } = this;
    const { scene } = workspace.project;
    const kind = fileKind(path);
    const addToScene = () => {
      this.show(scene);
      void this.editor.then((it) => it.append(scene, luaThatShows(path)));
    };
    const actions = [
      kind === "lua" && path !== scene && { label: "Run as the scene", run: () => this.run(path) },
      kind === "take" && { label: "Replay", run: () => viewer.replay(path) },
      (kind === "image" || kind === "model") && { label: "Add to the scene", run: addToScene },
      { label: "Rename", run: () => this.rename(path) },
      { label: "Download", run: () => download(baseName(path), this.bytes(path)) },
      path !== scene && { label: "Remove", run: () => this.remove(path) },
    ];
    return actions.filter((action) => action !== false);
  }

  private run(scene: string): void {
    this.workspace.update({ scene });
    this.viewer.show(scene);
  }

  private askForPath(title: string, suggestion: string, use: (path: string) => void): void {
    ask(title, suggestion, (name) => {
      const extension = /\.[^./]*$/;
      const path = extension.test(name) ? name : name + (extension.exec(suggestion)?.[0] ?? "");
      if (!name || !isValidPath(path))
        return 'A name cannot be empty, or hold .. or \\ : * ? " < > |';
      if (this.workspace.project.files.has(path)) return `There is a file called ${path} already.`;
      use(path);
    });
  }

  private addModule(): void {
    this.askForPath("New module", freePath("module.lua", this.workspace.project.files), (path) => {
      this.workspace.write(path, fileKind(path) === "lua" ? NEW_MODULE : "");
      this.show(path);
    });
  }

  private rename(path: string): void {
    const { workspace } = this;
    this.askForPath("Rename", path, (newPath) => {
      workspace.write(newPath, workspace.project.files.get(path)!);
      if (path === workspace.project.scene) this.run(newPath);
      this.show(newPath);
      workspace.remove(path);
    });
  }

  private remove(path: string): void {
    const { workspace } = this;
    const { project } = workspace;
    const contents = project.files.get(path)!;
    workspace.remove(path);
    const run = () => {
      if (workspace.project !== project) workspace.visit(project);
      workspace.write(freePath(path, project.files), contents);
    };
    notify(`Removed ${path}.`, { label: "Undo", run });
  }
}
