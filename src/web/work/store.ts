// Projects in the browser's storage. Typed text goes to localStorage, whose writes are synchronous
// and so survive a reload straight after a key. Other files go to IndexedDB, which has room for them.
import * as database from "idb-keyval";
import { type FileMap, type Project, randomId } from "./project";

export interface StoredProject extends Omit<Project, "files"> {
  updated: number;
  /** In the project's order. A file with no text is in IndexedDB. */
  files: { path: string; text?: string }[];
}

const PREFIX = "vantage/project/";

const assetKey = (id: string, path: string) => `${PREFIX}${id}//${path}`;

/** What IndexedDB holds for a project, so that a save writes only the files that changed. */
const writtenAssets = new WeakMap<Project, Map<string, Uint8Array>>();

/** A browser that blocks storage throws even on reading. */
export function readItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function readRecord(id: string): StoredProject | null {
  try {
    const record = JSON.parse(readItem(PREFIX + id) ?? "null") as StoredProject | null;
    return Array.isArray(record?.files) ? record : null;
  } catch {
    return null;
  }
}

/** Newest first. */
export function listProjects(): StoredProject[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => readRecord(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.updated - a.updated);
  } catch {
    return [];
  }
}

export async function loadProject(id: string): Promise<Project | null> {
  const record = readRecord(id);
  if (!record) return null;
  const files: FileMap = new Map();
  const written = new Map<string, Uint8Array>();
  for (const { path, text } of record.files) {
    const contents = text ?? (await database.get<Uint8Array>(assetKey(id, path)).catch(() => {}));
    if (contents === undefined) continue;
    files.set(path, contents);
    if (typeof contents !== "string") written.set(assetKey(id, path), contents);
  }
  if (!files.has(record.scene)) files.set(record.scene, "");
  const project = { ...record, files };
  writtenAssets.set(project, written);
  return project;
}

/** Whether saving would overwrite what another tab has stored. */
export function changedElsewhere(project: Project): boolean {
  const record = readRecord(project.id);
  return record !== null && record.revision !== project.revision;
}

/** Stores the text at once, or throws. The promise is for the other files. */
export function saveProject(project: Project): Promise<void> {
  const revision = randomId();
  const files = [...project.files].map(([path, contents]) =>
    typeof contents === "string" ? { path, text: contents } : { path },
  );
  const record: StoredProject = { ...project, revision, updated: Date.now(), files };
  if (!readRecord(project.id)) writtenAssets.delete(project); // Another tab may have deleted them.
  localStorage.setItem(PREFIX + project.id, JSON.stringify(record));
  project.revision = revision;
  return saveAssets(project);
}

async function saveAssets(project: Project): Promise<void> {
  const before = writtenAssets.get(project) ?? new Map<string, Uint8Array>();
  const now = new Map<string, Uint8Array>();
  for (const [path, contents] of project.files)
    if (typeof contents !== "string") now.set(assetKey(project.id, path), contents);
  const changed = [...now].filter(([key, bytes]) => before.get(key) !== bytes);
  const removed = [...before.keys()].filter((key) => !now.has(key));
  if (changed.length) await database.setMany(changed);
  if (removed.length) await database.delMany(removed);
  writtenAssets.set(project, now);
}

export async function deleteProject(id: string): Promise<void> {
  const assets = readRecord(id)?.files.filter((file) => file.text === undefined);
  if (!assets) return;
  localStorage.removeItem(PREFIX + id);
  if (assets.length) await database.delMany(assets.map((file) => assetKey(id, file.path)));
}
