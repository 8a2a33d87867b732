// The plain data that passes between the page and the C program. src/app/page writes the JSON that
// Status, Shortcut and Api describe.

/** Contents by path, such as "scene.lua" or "textures/brick.png". Text is UTF-8. */
export type Files = Record<string, string | Uint8Array>;

export interface SceneError {
  /** A path as given to `writeFile`, "library:NAME.lua", or "" when no file is to blame. */
  file: string;
  /** From 1, or 0 when no line is to blame. */
  line: number;
  message: string;
}

export interface Status {
  path: string;
  title: string;
  error: SceneError | null;
  exercise: {
    state: "none" | "checking" | "unsolved" | "solved";
    failedCase: string;
    reason: string;
  };
  /** How many tuned values and edited lines the "save" request would write. */
  unsaved: number;
  paused: boolean;
  take: "none" | "recording" | "replaying" | "shelved";
  takeSaved: boolean;
  ghost: boolean;
  outsideView: boolean;
  wireframe: boolean;
  editing: boolean;
  /** The line that the user last asked to see in the editor, and how often they have asked. */
  opened: { file: string; line: number; count: number };
  help: boolean;
  /** Whether the move keys do anything, so that a touch screen needs a stick. */
  walks: boolean;
  /** Whether a character takes input, so that it needs a jump button too. */
  jumps: boolean;
  /**
   * The part of the canvas that the panel and timeline leave to the scene, in its own pixels. The
   * lowest panes have titles above `ceiling`, and captions and sliders below `floor`. The note
   * starts at `bottom`.
   */
  picture: { width: number; height: number; ceiling: number; floor: number; bottom: number };
}

export type RequestName =
  | "restart"
  | "pause"
  | "step"
  | "record"
  | "save_take"
  | "pin_ghost"
  | "clear_ghost"
  | "save"
  | "edit"
  | "undo"
  | "redo"
  | "help"
  | "panel"
  | "outside_view"
  | "wireframe"
  | "depth_view"
  | "screenshot"
  | "next"
  | "previous";

/** A row of the viewer's table of keys. Pass `request` to `Engine.request`. */
export interface Shortcut {
  request: RequestName | number;
  keys: string;
  help: string;
}

/** `type` is as lua-language-server writes it. The other strings are empty when they do not apply. */
export interface ApiOption {
  name: string;
  type: string;
  help: string;
  unit: string;
  range: string;
  default: string;
  required: boolean;
  choices: string[];
}

export interface ApiFunction {
  /** "cube", "camera.walk", or a method's bare name. */
  name: string;
  /** Such as "(origin: Point, reach?: number): Hit?". */
  signature: string;
  help: string;
  /** The key in `Api.options` of the table that it takes, or "". */
  options: string;
}

export interface ApiType {
  name: string;
  help: string;
  fields: { name: string; type: string; help: string }[];
  methods: ApiFunction[];
  /** The key in `Api.options` of options that are fields too, or "". */
  options: string;
}

export interface Api {
  functions: ApiFunction[];
  types: ApiType[];
  /** By class name, such as "CameraWalkOptions". An option's `type` may name another of these. */
  options: Record<string, ApiOption[]>;
  colors: string[];
  keys: string[];
  /** What `require` finds in the built-in library. */
  modules: string[];
}

/** A file that the program has written: a tuned scene, a take or a screenshot. */
export interface WrittenFile {
  path: string;
  bytes: Uint8Array;
  /** What it held before, if it existed. */
  before: Uint8Array | null;
}

export interface CommandResult {
  status: number;
  output: string;
  errors: string;
  written: WrittenFile[];
}

/** One scene's entry in the output of `vantage check --json`. */
export interface CheckResult {
  scene: string;
  passed: boolean;
  checks: { kind: string; name: string; passed: boolean; skipped?: boolean; detail: string }[];
}

export interface EngineOptions {
  /** The canvas is put in here, and fills it. */
  container: HTMLElement;
  files: Files;
  /** The scene to start with: one of `files`, or a shipped one such as "builtin:walk.lua". */
  scene: string;
  /** Arguments for the viewer, such as ["--take", "a.take"]. */
  flags?: string[];
  /** The program itself. Without it, vantage.wasm is fetched from beside the page. */
  wasm?: Uint8Array;
  /** Gives scripts the desktop's time limits, for a page that has no editor to hold up. */
  patient?: boolean;

  /** From 0 to 1, as the program downloads. */
  onProgress?: (fraction: number) => void;
  /** Whenever anything in it changes. */
  onStatus?: (status: Status) => void;
  /** A line of what the desktop writes to the terminal: `print`, and errors. */
  onPrint?: (line: string) => void;
  onWrite?: (file: WrittenFile) => void;
  /** The program cannot go on, and has said so in the container. `startEngine` makes another. */
  onCrash?: (message: string) => void;
}

export interface Engine {
  readonly canvas: HTMLCanvasElement;
  readonly status: Status;

  /** A scene that reads the file reloads in the next frame, and keeps its state. */
  writeFile(path: string, contents: string | Uint8Array): void;
  removeFile(path: string): void;
  /** Starts a scene from time 0. Each path keeps its own tuning and take. */
  open(path: string): void;
  /** Replays a take, which `writeFile` must have supplied. */
  openTake(path: string): void;
  request(request: RequestName | number): void;
  /** Whether the canvas shows the exercise's verdict, which it does at first. */
  showVerdict(shown: boolean): void;

  shortcuts(): Shortcut[];
  api(): Api;

  /** Runs any `vantage` command in the background, on a copy of the files. */
  command(words: string[], signal?: AbortSignal): Promise<CommandResult>;
  /** The camera tests and the `expect` cases of the open scene. */
  check(signal?: AbortSignal): Promise<CheckResult>;
  /** The open scene as one self-contained page. It rejects with the reason if it cannot. */
  exportPage(): Promise<Uint8Array>;
}
