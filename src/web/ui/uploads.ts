// Takes in files that are dropped on the page or chosen in its file picker.
import type { Editor } from "../editor/editor";
import type { Viewer } from "../viewer";
import {
  type PickedFile,
  droppedFiles,
  findScene,
  luaThatShows,
  projectFromFiles,
  readFiles,
} from "../work/incoming";
import { type FileMap, baseName, fileKind, freePath, isEditable, toText } from "../work/project";
import type { Workspace } from "../work/workspace";
import { byId } from "./dom";
import type { FileTabs } from "./files";
import { notify, reportError } from "./popups";

export class Uploads {
  private readonly picker = byId("upload") as HTMLInputElement;

  constructor(
    private readonly workspace: Workspace,
    private readonly editor: Promise<Editor>,
    private readonly tabs: FileTabs,
    private readonly viewer: Viewer,
  ) {
    this.picker.onchange = () => {
      const picked = [...this.picker.files!].map((file): PickedFile => [file.name, file]);
      this.picker.value = "";
      this.receive(picked).catch(reportError);
    };
    const zone = byId("drop-zone");
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      zone.hidden = false;
    });
    zone.ondragleave = zone.onclick = () => (zone.hidden = true);
    const ondrop = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation(); // The editor would paste the file's text.
      zone.hidden = true;
      droppedFiles(event.dataTransfer!)
        .then((picked) => this.receive(picked))
        .catch(reportError);
    };
    addEventListener("drop", ondrop, { capture: true });
  }

  choose(): void {
    this.picker.click();
  }

  private async receive(picked: PickedFile[]): Promise<void> {
    const files = await readFiles(picked);
    if (!files.size) throw new Error("There were no files in that.");
    const scene = findScene(files);
    if (scene) return this.workspace.create(projectFromFiles(files, scene));
    this.add(files);
    this.use([...files.keys()]);
  }

  private add(files: FileMap): void {
    const { workspace } = this;
    for (const [path, contents] of files) {
      const old = workspace.project.files.get(path);
      if (old !== undefined && isEditable(path) && toText(old) !== toText(contents)) {
        const backup = freePath(path.replace(/\.\w+$/, "-old$&"), workspace.project.files);
        workspace.write(backup, old);
        notify(`The earlier ${path} is kept as ${backup}.`);
      }
      workspace.write(path, contents);
    }
  }

  /** Shows what has arrived: a take plays, and a model or picture that no script names is placed. */
  private use(paths: string[]): void {
    const { files, scene } = this.workspace.project;
    const ofKind = (kind: string) => paths.filter((path) => fileKind(path) === kind);
    const [take] = ofKind("take");
    if (take) this.viewer.replay(take);
    const [module] = ofKind("lua");
    if (module) return this.tabs.show(module);

    // Pictures that come with a model, or to a project that has one, may be that model's textures.
    const texts = [...files]
      .filter(([path]) => /\.(lua|mtl|gltf)$/i.test(path))
      .map(([, text]) => toText(text));
    const models = ofKind("model");
    const [unused] = (models.length ? models : ofKind("image")).filter(
      (path) => !texts.some((text) => text.includes(baseName(path))),
    );
    if (unused) {
      this.tabs.show(scene);
      void this.editor.then((it) => it.append(scene, luaThatShows(unused)));
    }
    const added = paths.length === 1 ? paths[0] : `${paths.length} files`;
    notify(
      unused ? `Added ${added}, and Lua at the end of the scene to show it.` : `Added ${added}.`,
    );
  }
}
