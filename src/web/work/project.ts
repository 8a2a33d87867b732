// A project is what the desktop keeps in one folder: a scene and the files that it reads.

/** Typed text is a string. Everything else stays as the bytes that it came as. */
export type Contents = string | Uint8Array;
export type FileMap = Map<string, Contents>;

export interface Project {
  id: string;
  name: string;
  /** The path of the scene to run. */
  scene: string;
  files: FileMap;
  /** The shipped scene that it began as, such as "lessons/03_look_at". */
  origin?: string;
  /** Names the stored version that this one grew from. A project that was never stored has none. */
  revision?: string;
}

export type FileKind = "lua" | "take" | "text" | "image" | "model" | "other";

const KINDS: [FileKind, RegExp][] = [
  ["lua", /\.lua$/i],
  ["take", /\.take$/i],
  ["text", /\.(txt|csv|json|md|mtl)$/i],
  ["image", /\.(png|jpe?g|webp)$/i],
  ["model", /\.(glb|gltf|obj|stl)$/i],
];

export function fileKind(path: string): FileKind {
  return KINDS.find(([, pattern]) => pattern.test(path))?.[0] ?? "other";
}

export function isEditable(path: string): boolean {
  return ["lua", "take", "text"].includes(fileKind(path));
}

/** Whether a path stays inside its project, and is a name that every desktop can unpack. */
export function isValidPath(path: string): boolean {
  return path
    .split("/")
    .every((part) => /^[^\\:*?"<>|\p{Cc}]+$/u.test(part) && !/^\.\.?$/.test(part));
}

export function toText(contents: Contents): string {
  if (typeof contents === "string") return contents;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(contents);
  } catch {
    return new TextDecoder("windows-1252").decode(contents);
  }
}

/** A file as a new project holds it. Lua is text, unless decoding would change its bytes. */
function toContents(path: string, contents: Contents): Contents {
  if (fileKind(path) !== "lua") return contents;
  const text = toText(contents);
  return toBytes(text).length === contents.length ? text : contents;
}

export function toBytes(contents: Contents): Uint8Array {
  return typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]*$/, "");
}

/** `path`, or else the first of "name-2.ext", "name-3.ext" and so on that is not taken. */
export function freePath(path: string, taken: { has(path: string): boolean }): string {
  const stem = withoutExtension(path);
  let free = path;
  for (let n = 2; taken.has(free); n++) free = `${stem}-${n}${path.slice(stem.length)}`;
  return free;
}

/** A name for a file or folder that holds the project. */
export function slug(project: Project): string {
  const words = project.name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 40) ?? "scene";
}

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function newProject(name: string, scene: string, files: FileMap): Project {
  const entries = [...files].map(([path, contents]) => [path, toContents(path, contents)] as const);
  return { id: randomId(), name, scene, files: new Map(entries) };
}

/** The lesson's name, such as "03_look_at", if the project belongs to the course. */
export function lessonOf(project: Project): string | undefined {
  return project.origin?.match(/^lessons\/(.*)/)?.[1];
}
