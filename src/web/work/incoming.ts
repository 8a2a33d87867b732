// Files that the user drops or uploads. A scene among them starts a new project. Anything else joins
// the open one.
import { MAX_PROJECT_BYTES, unpack } from "./archive";
import {
  type FileMap,
  type Project,
  baseName,
  fileKind,
  isValidPath,
  newProject,
  toText,
  withoutExtension,
} from "./project";

export type PickedFile = [path: string, file: File];

async function walk(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!batch.length) return found;
    for (const child of batch) if (!child.name.startsWith(".")) found.push(...(await walk(child)));
  }
}

/** The files of a drop, with those inside any folders. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const items = [...transfer.items].map((item): Promise<PickedFile[]> => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? walk(entry) : Promise.resolve(file ? [[file.name, file]] : []);
  });
  return (await Promise.all(items)).flat();
}

/** Reads files and unpacks zips. It leaves out hidden files, and a folder that holds all the rest. */
export async function readFiles(picked: PickedFile[]): Promise<FileMap> {
  if (picked.reduce((total, [, file]) => total + file.size, 0) > MAX_PROJECT_BYTES)
    throw new Error("These files come to more than 256 MiB, so none was added.");
  const found: FileMap = new Map();
  for (const [path, file] of picked) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      if (/\.zip$/i.test(path)) for (const entry of unpack(bytes)) found.set(...entry);
      else found.set(path.replace(/[\\:*?"<>|]/g, "_"), bytes);
    } catch (error) {
      throw new Error(`${path} could not be unpacked: ${(error as Error).message}.`, {
        cause: error,
      });
    }
  }
  const files = [...found].filter(
    ([path]) => isValidPath(path) && !/(^|\/)(\.|__MACOSX)/.test(path),
  );
  const top = files[0]?.[0].match(/^[^/]*\//)?.[0];
  const isProjectFolder =
    top && findScene(new Map(files)) && files.every(([path]) => path.startsWith(top));
  return new Map(
    files.map(([path, bytes]) => [isProjectFolder ? path.slice(top.length) : path, bytes]),
  );
}

const callsScene = (text: string) => /(^|[\s=;])scene\s*[{(]/.test(text.replace(/--.*/g, ""));

/** The Lua file that calls `scene`. If there are several, the first that is nearest the top. */
export function findScene(files: FileMap): string | undefined {
  const depth = (path: string) => path.split("/").length;
  return [...files]
    .filter(([path, text]) => fileKind(path) === "lua" && callsScene(toText(text)))
    .map(([path]) => path)
    .sort((a, b) => depth(a) - depth(b))[0];
}

export function projectFromFiles(files: FileMap, scene: string): Project {
  const title = /^\s*(?:scene\s*{\s*)?title = "([^"\n]{1,80})"/m.exec(toText(files.get(scene)!));
  return newProject(title?.[1] ?? withoutExtension(baseName(scene)), scene, files);
}

/** Lua that shows a picture or a model. A valid path needs no escapes in a Lua string. */
export function luaThatShows(path: string): string {
  return fileKind(path) === "model"
    ? `local box = model_info("${path}") -- The scale makes it 3 m from corner to corner.
model { "${path}", on = { 0, 0, 0 }, scale = 3 / (box.max - box.min):length() }`
    : `cube { on = { 0, 0, 0 }, size = 2, texture = "${path}" }`;
}
