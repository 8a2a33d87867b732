// Runs the workspace's project in the engine, and passes files each way. Each project that is opened
// gets a folder of its own there, since the engine keeps tuning and takes by path.
import { type Engine, type Status, type WrittenFile, startEngine } from "./engine";
import { type Project, freePath, slug } from "./work/project";
import { Signal } from "./work/signal";
import type { Workspace } from "./work/workspace";

/** The pause in typing after which the scene reloads. */
const TYPING_PAUSE_MS = 40;

export class Viewer {
  readonly started = new Signal<[Engine]>();
  readonly progressed = new Signal<[fraction: number]>();
  readonly crashed = new Signal();
  /** Of the open project only. Paths are the project's own, here and in `wrote`. */
  readonly statusChanged = new Signal<[Status]>();
  readonly wrote = new Signal<[WrittenFile]>();
  /** The user clicked a line's name in edit mode. */
  readonly openedLine = new Signal<[{ file: string; line: number }]>();
  readonly printed = new Signal<[line: string]>();
  /** The user chose a shipped scene in the panel, such as "examples/tour.lua". */
  readonly choseShipped = new Signal<[path: string]>();

  /** Null until the first picture, after a crash, and in a browser that cannot run it. */
  engine: Engine | null = null;
  /** What `statusChanged` last gave for the open project. */
  status: Status | null = null;

  private readonly folders = new Set<string>();
  private folder = "";
  private mounted = new Set<string>();
  private readonly pending = new Set<string>();
  private timer = 0;
  private reportedPath = "";
  private openedCount = 0;
  /** The engine's path for what it was last asked to open, or a shipped scene that the user chose. */
  private shown = "";

  constructor(
    private readonly container: HTMLElement,
    private readonly workspace: Workspace,
  ) {
    workspace.opened.on(() => this.mount());
    workspace.fileChanged.on((path) => {
      this.pending.add(path);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.flush(), TYPING_PAUSE_MS);
    });
  }

  async start(): Promise<void> {
    const { project } = this.workspace;
    this.chooseFolder(project);
    const files = [...project.files].map(([path, data]) => [this.folder + path, data] as const);
    const engine = await startEngine({
      container: this.container,
      files: Object.fromEntries(files),
      scene: (this.shown = this.folder + project.scene),
      onProgress: (fraction) => this.progressed.emit(fraction),
      onStatus: (status) => this.report(status),
      onPrint: (line) => this.printed.emit(line.replaceAll(this.folder, "")),
      onWrite: (file) => this.wrote.emit({ ...file, path: this.inProject(file.path) }),
      onCrash: () => {
        this.engine = null;
        this.crashed.emit();
      },
    });
    this.engine = engine;
    if (project === this.workspace.project) this.flush();
    else this.mount();
    this.started.emit(engine);
    this.report(engine.status);
  }

  /** Gives the engine every change that is waiting for a pause in typing. */
  flush(): void {
    if (!this.engine) return;
    for (const path of this.pending) {
      const contents = this.workspace.project.files.get(path);
      if (contents === undefined) this.engine.removeFile(this.folder + path);
      else this.engine.writeFile(this.folder + path, contents);
      this.mounted.add(path);
    }
    this.pending.clear();
  }

  /** Shows a scene or a bare model of the project, unless it is showing already. */
  show(path: string): void {
    if (!this.engine || this.folder + path === this.shown) return;
    this.flush();
    this.engine.open((this.shown = this.folder + path));
  }

  replay(take: string): void {
    this.flush();
    this.engine?.openTake(this.folder + take);
  }

  private chooseFolder(project: Project): void {
    const name = freePath(slug(project), this.folders);
    this.folders.add(name);
    this.folder = `${name}/`;
    this.mounted = new Set(project.files.keys());
    this.pending.clear();
    this.status = null;
  }

  private mount(): void {
    if (!this.engine) return;
    const { project } = this.workspace;
    for (const path of this.mounted) this.engine.removeFile(this.folder + path);
    this.chooseFolder(project);
    for (const path of project.files.keys()) this.pending.add(path);
    this.show(project.scene);
  }

  private inProject(path: string): string {
    return path.startsWith(this.folder) ? path.slice(this.folder.length) : path;
  }

  private report(status: Status): void {
    const shipped = /^builtin:(.*)/.exec(status.path)?.[1];
    if (shipped && status.path !== this.reportedPath) {
      this.shown = status.path;
      this.choseShipped.emit(shipped);
    }
    this.reportedPath = status.path;
    const { file, line, count } = status.opened;
    if (count > this.openedCount) this.openedLine.emit({ file: this.inProject(file), line });
    this.openedCount = count;
    if (!status.path.startsWith(this.folder)) return;
    const error = status.error && { ...status.error, file: this.inProject(status.error.file) };
    this.status = { ...status, error, path: this.inProject(status.path) };
    this.statusChanged.emit(this.status);
  }
}
