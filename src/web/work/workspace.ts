// The open project, and the rules that keep it from being lost:
// - Every change is stored at once. An example or a link becomes a new project at its first change.
// - A project that another tab has changed is stored as a copy, so both versions last.
// - What storage refuses is kept in the tab's history entry, which survives a reload.
import { type Contents, type Project, lessonOf, randomId } from "./project";
import { Signal } from "./signal";
import { changedElsewhere, deleteProject, loadProject, saveProject } from "./store";

export interface HistoryState {
  /** Absent while the address alone says what is open. */
  id?: string;
  unstored?: Project[];
}

/** A history entry is small, so a large file that nobody typed comes back from storage instead. */
const isLarge = (contents: Contents) => typeof contents !== "string" && contents.length > 500_000;

function withoutLargeFiles(project: Project): Project {
  const files = [...project.files].filter(([, contents]) => !isLarge(contents));
  return { ...project, files: new Map(files) };
}

export class Workspace {
  readonly opened = new Signal();
  /** A file was written, or removed if it is no longer in the project. */
  readonly fileChanged = new Signal<[path: string]>();
  /** The project's name, its scene, or whether it is stored. */
  readonly stateChanged = new Signal();
  readonly forked = new Signal();

  /** Projects whose latest changes storage has refused, by id. */
  readonly unstored = new Map<string, Project>();
  project!: Project;
  /** Counts saves, so that the late success of one cannot hide the failure of the next. */
  private attempts = 0;

  constructor() {
    for (const project of (history.state as HistoryState | null)?.unstored ?? [])
      this.unstored.set(project.id, project);
    addEventListener("beforeunload", (event) => {
      if (!this.unstored.size) return;
      this.updateHistory();
      event.preventDefault();
    });
  }

  async find(id: string): Promise<Project | null> {
    const [unstored, stored] = [this.unstored.get(id), await loadProject(id)];
    if (!unstored) return stored;
    for (const [path, contents] of stored?.files ?? [])
      if (isLarge(contents) && !unstored.files.has(path)) unstored.files.set(path, contents);
    return unstored;
  }

  open(project: Project): void {
    this.project = project;
    this.opened.emit();
    if (this.unstored.has(project.id)) this.save();
    this.updateHistory();
    this.stateChanged.emit();
  }

  /** Opens a project as a new step of the tab's history, so that Back returns to this one. */
  visit(project: Project): void {
    history.pushState(null, "", location.pathname + location.search);
    this.open(project);
  }

  /** Opens a project that exists nowhere else, and stores it. */
  create(project: Project): void {
    this.visit(project);
    this.save();
  }

  async delete(id: string): Promise<void> {
    this.unstored.delete(id);
    await deleteProject(id);
    this.updateHistory();
    this.stateChanged.emit();
  }

  write(path: string, contents: Contents): void {
    this.project.files.set(path, contents);
    this.save();
    this.fileChanged.emit(path);
  }

  remove(path: string): void {
    this.project.files.delete(path);
    this.save();
    this.fileChanged.emit(path);
  }

  update(change: Partial<Pick<Project, "name" | "scene">>): void {
    Object.assign(this.project, change);
    this.save();
  }

  save(): void {
    const project = this.project;
    if (changedElsewhere(project)) {
      this.unstored.delete(project.id);
      const name = `${project.name} (copy)`;
      Object.assign(project, { id: randomId(), name, revision: undefined });
      this.forked.emit();
    }
    const finish = (stored: boolean) => {
      if (stored) this.unstored.delete(project.id);
      else this.unstored.set(project.id, project);
      this.updateHistory();
      this.stateChanged.emit();
    };
    const attempt = ++this.attempts;
    try {
      saveProject(project).then(
        () => attempt === this.attempts && finish(true),
        () => finish(false),
      );
    } catch {
      finish(false);
    }
  }

  private updateHistory(): void {
    const { project, unstored } = this;
    const own = project.revision !== undefined || unstored.has(project.id);
    const state: HistoryState = { id: own ? project.id : undefined };
    if (unstored.size) state.unstored = [...unstored.values()].map(withoutLargeFiles);
    const before = history.state as HistoryState | null;
    if (before?.id === state.id && !before?.unstored && !state.unstored) return;

    // The address of an example or a link no longer describes a project that has been edited.
    const lesson = lessonOf(project);
    const hash = lesson ? `#lesson=${lesson}` : own ? "" : location.hash;
    try {
      history.replaceState(state, "", location.pathname + location.search + hash);
    } catch {
      // Browsers limit the size and rate of these. The page already warns that work is not stored.
    }
  }
}
