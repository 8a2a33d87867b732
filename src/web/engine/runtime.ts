// The compiled C program, as Emscripten presents it, and the files that it sees.
import createRuntime from "vantage-runtime";
import type { WrittenFile } from "./types";

/** What src/window/web/window.c asks of the page. */
export interface WindowHost {
  canvas: HTMLCanvasElement;
  /** Returns whether the pointer is locked. */
  captureCursor(wanted: boolean): boolean;
  copy(text: string): void;
  pastedText(): string;
  keyLabel(name: string): string | undefined;
}

/** The parts of Emscripten's file system that are used. */
interface FileSystem {
  open: (path: string, flags: string | number, mode?: number) => unknown;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, contents: Uint8Array): void;
  readFile(path: string): Uint8Array;
  unlink(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; ino: number };
  isDir(mode: number): boolean;
}

export interface Module {
  FS: FileSystem;
  HEAP32: Int32Array;
  ccall(name: string, result: string | null, types: string[], values: unknown[]): unknown;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _malloc(size: number): number;
  _free(pointer: number): void;
}

export interface RuntimeOptions {
  program: WebAssembly.Module;
  host?: WindowHost;
  print(line: string): void;
  printErr(line: string): void;
}

/** Where the program believes that it is installed. */
export const PROGRAM_FOLDER = "/program";

// Deep enough for an exported scene's "../../textures/brick.png".
const WORK_FOLDER = "/w/w/w/w/w/w/w/work";

const OPEN_FOR_WRITING = 3;

export class Runtime {
  /** The user's files, by path. Every save makes a new inode, by which the program's are noticed. */
  private readonly known = new Map<string, { inode: number; bytes: Uint8Array }>();
  private mayHaveWritten = false;

  private constructor(private readonly module: Module) {
    const { FS } = module;
    FS.mkdirTree(WORK_FOLDER);
    FS.chdir(WORK_FOLDER);
    const open = FS.open;
    FS.open = (path, flags, mode) => {
      this.mayHaveWritten ||= typeof flags === "number" && (flags & OPEN_FOR_WRITING) !== 0;
      return open(path, flags, mode);
    };
  }

  static async create({ program, ...settings }: RuntimeOptions): Promise<Runtime> {
    // Emscripten's own loader would fetch the program, and cannot share a compiled one.
    let instantiateWasm;
    const failure = new Promise<never>((_, reject) => {
      instantiateWasm = (
        imports: WebAssembly.Imports,
        receive: (it: WebAssembly.Instance) => void,
      ) => {
        WebAssembly.instantiate(program, imports).then(receive, reject);
        return {};
      };
    });
    return new Runtime(
      await Promise.race([createRuntime({ ...settings, instantiateWasm }), failure]),
    );
  }

  /** Calls an exported C function. A string is passed as a temporary copy. */
  call(name: string, ...values: (string | number | boolean)[]): number {
    const types = values.map((value) => (typeof value === "string" ? "string" : "number"));
    return this.module.ccall(name, "number", types, values) as number;
  }

  text(pointer: number): string {
    return this.module.UTF8ToString(pointer);
  }

  /** Calls a function that returns JSON for the caller to free. */
  callForJson<T>(name: string): T {
    const pointer = this.call(name);
    const value = JSON.parse(this.text(pointer)) as T;
    this.module._free(pointer);
    return value;
  }

  /** Copies words into an `argv` that is never freed. */
  words(words: string[]): number {
    const pointers = words.map((word) => this.module.allocateUTF8(word));
    const array = this.module._malloc(4 * pointers.length);
    this.module.HEAP32.set(pointers, array / 4);
    return array;
  }

  /** Runs `vantage` with these arguments, and returns its exit status. */
  main(words: string[]): number {
    return this.call("main", words.length + 1, this.words(["vantage", ...words]));
  }

  writeFile(path: string, contents: string | Uint8Array): void {
    const { FS } = this.module;
    const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    const full = path.startsWith("/") ? path : `${WORK_FOLDER}/${path}`;
    this.removeFile(path);
    FS.mkdirTree(full.slice(0, full.lastIndexOf("/")));
    FS.writeFile(path, bytes);
    this.known.set(path, { inode: FS.stat(path).ino, bytes });
  }

  removeFile(path: string): void {
    if (this.known.delete(path)) this.module.FS.unlink(path);
  }

  files(): Record<string, Uint8Array> {
    return Object.fromEntries([...this.known].map(([path, { bytes }]) => [path, bytes]));
  }

  /** The paths of the files in and below a folder, relative to it. */
  private list(folder: string): string[] {
    const { FS } = this.module;
    return FS.readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .flatMap((name) =>
        FS.isDir(FS.stat(`${folder}/${name}`).mode)
          ? this.list(`${folder}/${name}`).map((path) => `${name}/${path}`)
          : [name],
      );
  }

  /** The files that the program has written since the last call. */
  takeWritten(): WrittenFile[] {
    if (!this.mayHaveWritten) return [];
    this.mayHaveWritten = false;
    return this.list(".").flatMap((path) => {
      const before = this.known.get(path);
      const inode = this.module.FS.stat(path).ino;
      if (inode === before?.inode) return [];
      const bytes = this.module.FS.readFile(path);
      this.known.set(path, { inode, bytes });
      return [{ path, bytes, before: before?.bytes ?? null }];
    });
  }
}
