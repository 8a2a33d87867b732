// The shipped scenes and lessons, as tools/catalog.mjs lists them.
import catalog from "site:catalog";
import { type FileMap, type Project, newProject } from "./project";

export interface CatalogEntry {
  /** The path below `scenes`, with no extension. */
  id: string;
  title: string;
  summary: string;
  picture?: string;
  /** The folder of the site that holds `files`, of which the first is the scene. */
  folder: string;
  files: string[];
  /** The address of a lesson's typeset article. */
  article?: string;
}

export const { examples, lessons } = catalog as Record<"examples" | "lessons", CatalogEntry[]>;

export const STARTER = "examples/starter";

export function findEntry(id: string | undefined): CatalogEntry | undefined {
  return [...examples, ...lessons].find((entry) => entry.id === id);
}

/** The entry that is `step` places from this one, in the course or among the examples. */
export function neighbour(id: string | undefined, step: number): CatalogEntry | undefined {
  const list = id?.startsWith("lessons/") ? lessons : examples;
  return list[list.findIndex((entry) => entry.id === id) + step];
}

export function addressOf(entry: CatalogEntry): string {
  return lessons.includes(entry)
    ? `#lesson=${entry.id.slice("lessons/".length)}`
    : `#example=${entry.id}`;
}

export async function fetchFile(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A fresh copy. A lesson always has the same id, so that a student comes back to their work. */
export async function fetchProject(entry: CatalogEntry): Promise<Project> {
  const contents = await Promise.all(entry.files.map((path) => fetchFile(entry.folder + path)));
  const files: FileMap = new Map(entry.files.map((path, i) => [path, contents[i]]));
  const project = { ...newProject(entry.title, entry.files[0], files), origin: entry.id };
  return lessons.includes(entry) ? { ...project, id: entry.id } : project;
}
