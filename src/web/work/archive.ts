// A project as one file: a zip of its folder, with the scene first. A link holds the same zip.
import { unzipSync, zipSync } from "fflate";
import { type FileMap, type Project, isValidPath, toBytes } from "./project";

export const MAX_PROJECT_BYTES = 256 * 2 ** 20;
/** Chromium refuses an address of more than 2 MiB. */
export const MAX_LINK_LENGTH = 2_000_000;

export function pack(project: Project): Uint8Array {
  const paths = new Set([project.scene, ...project.files.keys()]);
  const entries = [...paths].map((path) => [path, toBytes(project.files.get(path) ?? "")] as const);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}

export function unpack(zip: Uint8Array): FileMap {
  let total = 0;
  const entries = unzipSync(zip, {
    filter(file) {
      total += file.originalSize;
      if (total > MAX_PROJECT_BYTES) throw new Error("it unpacks to more than 256 MiB");
      return true;
    },
  });
  const files = Object.entries(entries).map(
    ([path, bytes]) => [path.replaceAll("\\", "/"), bytes] as const,
  );
  return new Map(files.filter(([path]) => isValidPath(path)));
}

/** As base64url, which needs no escaping in an address. */
export function encodeLink(project: Project): string {
  const binary = Array.from(pack(project), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function decodeLink(text: string): FileMap {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return unpack(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
}
