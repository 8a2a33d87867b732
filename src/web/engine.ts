// The page's one way to the C program. It puts the viewer in a canvas, drives its frame loop, and
// passes files and requests in and its status out. The other side is src/app/page/page.h.
import { checkScene, exportPage, runCommand } from "./engine/commands";
import { Devices } from "./engine/devices";
import { downloadProgram } from "./engine/download";
import { Runtime } from "./engine/runtime";
import { Screen } from "./engine/screen";
import { SlowLoads } from "./engine/slow-loads";
import type { Api, Engine, EngineOptions, RequestName, Shortcut, Status } from "./engine/types";

export type * from "./engine/types";

const NO_WEBGL =
  "Vantage needs WebGL 2, which this browser lacks or has turned off.\n" +
  "Turn on graphics acceleration in its settings, or try a current Firefox, Chrome or Safari.";

const CONTEXT_LOST = "The browser has paused its graphics. The scene comes back when they do.";

// How long to wait for a lost context before asking for it, in milliseconds.
const RESTORE_DELAY = 2000;

class PageEngine implements Engine {
  status!: Status;
  private statusJson = "";
  private runtime!: Runtime;
  private page = 0; // The C program's Page, while it runs.
  private window = 0;
  private lastPrinted = "";
  private readonly devices: Devices;
  private readonly stopped = new AbortController();

  private ratio = 1;
  private resized = true;
  private lost = false;
  private animationFrame = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly slowLoads = new SlowLoads(
    (signal) => this.command(["trace", "--time=0", "--", this.status.path], signal),
    (seconds) => this.send("page_allow_loads", this.page, seconds),
  );

  constructor(
    private readonly options: EngineOptions,
    private readonly screen: Screen,
    private readonly program: WebAssembly.Module,
  ) {
    const wake = () => this.wake();
    const report = (name: string, ...values: (string | number | boolean)[]) =>
      this.send(name, this.window, ...values);
    this.devices = new Devices(screen.canvas, report, wake, this.stopped.signal);
  }

  get canvas(): HTMLCanvasElement {
    return this.screen.canvas;
  }

  async start(): Promise<void> {
    const { options, screen } = this;
    const print = (line: string) => options.onPrint?.((this.lastPrinted = line));
    const runtime = await Runtime.create({
      program: this.program,
      host: this.devices,
      print,
      printErr: print,
    });
    this.runtime = runtime;
    for (const [path, contents] of Object.entries(options.files)) runtime.writeFile(path, contents);

    const { width, height, visible } = screen.measure();
    const words = [
      ...(visible ? [`--size=${width}x${height}`] : []),
      ...(options.flags ?? []),
      "--",
      options.scene,
    ];
    this.page = runtime.call(
      "page_open",
      words.length,
      runtime.words(words),
      options.patient ?? false,
    );
    if (!this.page) throw new Error(this.canvas.getContext("webgl2") ? this.lastPrinted : NO_WEBGL);
    this.window = runtime.call("page_window", this.page);
    this.devices.keyboard.ctrlLetters = this.shortcuts()
      .map(({ keys }) => /^Ctrl\+(\w)$/.exec(keys)?.[1]?.toLowerCase() ?? "")
      .join("");

    screen.watch(() => this.resize(), this.stopped.signal);
    this.watchContext();
    this.tick();
  }

  // ---- The frame loop

  /** Asks for a turn as soon as the browser will show one. */
  private wake(): void {
    clearTimeout(this.timer);
    if (!this.page || this.animationFrame) return;
    this.animationFrame = requestAnimationFrame(() => {
      this.animationFrame = 0;
      this.tick();
    });
  }

  private resize(): void {
    this.resized = true;
    this.wake();
  }

  // Resizing clears a canvas, so it waits for the turn that draws it again.
  private fitCanvas(): void {
    const { width, height, ratio, visible } = this.screen.measure();
    const shown = visible && !this.lost;
    if (shown && (this.canvas.width !== width || this.canvas.height !== height))
      Object.assign(this.canvas, { width, height });
    this.runtime.call("canvas_resize", this.window, shown ? width : 0, shown ? height : 0, ratio);
    this.ratio = ratio;
    this.resized = false;
  }

  private tick(): void {
    if (!this.page) return;
    let wait: number;
    try {
      if (this.resized) this.fitCanvas();
      for (const pad of this.devices.gamepads())
        this.runtime.call("canvas_gamepad", this.window, ...pad);
      wait = this.runtime.call("page_tick", this.page);
      if (wait < 0 && !this.canvas.getContext("webgl2")?.isContextLost())
        throw new Error(this.lastPrinted);
    } catch (error) {
      this.crash(error);
      return;
    }
    if (wait === 0) this.wake();
    else if (!this.animationFrame && !document.hidden)
      this.timer = setTimeout(() => this.tick(), 1000 * Math.abs(wait));
    for (const file of this.runtime.takeWritten()) this.options.onWrite?.(file);
    this.readStatus();
  }

  private readStatus(): void {
    if (!this.page) return;
    const json = this.runtime.text(this.runtime.call("page_status", this.page));
    const changed = json !== this.statusJson;
    if (changed) this.status = JSON.parse((this.statusJson = json)) as Status;
    this.devices.follow(this.status, this.ratio);
    if (!this.options.patient) this.slowLoads.follow(this.status);
    if (changed) this.options.onStatus?.(this.status);
  }

  private watchContext(): void {
    const { signal } = this.stopped;
    const restorer = this.canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    const lose = (event: Event) => {
      event.preventDefault(); // Otherwise the browser never restores it.
      this.lost = true;
      this.screen.say(CONTEXT_LOST);
      this.resize();
      setTimeout(() => this.lost && this.page && restorer?.restoreContext(), RESTORE_DELAY);
    };
    const restore = () => {
      this.lost = false;
      this.screen.say("");
      this.send("page_restore_graphics", this.page);
      this.resize();
    };
    this.canvas.addEventListener("webglcontextlost", lose, { signal });
    this.canvas.addEventListener("webglcontextrestored", restore, { signal });
  }

  private crash(error: unknown): void {
    const message = `Vantage has stopped: ${error instanceof Error ? error.message : String(error)}`;
    this.page = 0;
    this.stopped.abort();
    this.screen.say(message);
    this.options.onCrash?.(message);
  }

  /** Calls the program, if it still runs, and asks for a turn. */
  private send(name: string, ...values: (string | number | boolean)[]): void {
    if (!this.page) return;
    this.runtime.call(name, ...values);
    this.wake();
  }

  // ---- Engine

  writeFile(path: string, contents: string | Uint8Array): void {
    this.runtime.writeFile(path, contents);
    this.slowLoads.noteEdit();
    this.wake();
  }

  removeFile(path: string): void {
    this.runtime.removeFile(path);
    this.wake();
  }

  open(path: string): void {
    this.slowLoads.reset();
    this.send("page_request", this.page, "open", path);
  }

  openTake(path: string): void {
    this.send("page_request", this.page, "open_take", path);
  }

  request(request: RequestName | number): void {
    this.send("page_request", this.page, String(request), "");
  }

  showVerdict(shown: boolean): void {
    this.send("page_show_verdict", this.page, shown);
  }

  shortcuts(): Shortcut[] {
    return this.runtime.callForJson("page_shortcuts");
  }

  api(): Api {
    return this.runtime.callForJson("page_api");
  }

  private workspace() {
    return { program: this.program, files: this.runtime.files() };
  }

  command(words: string[], signal?: AbortSignal) {
    return runCommand({ ...this.workspace(), words }, signal);
  }

  check(signal?: AbortSignal) {
    return checkScene(this.workspace(), this.status.path, signal);
  }

  exportPage() {
    return exportPage(this.workspace(), this.status.path);
  }
}

/** Resolves after the first picture. If it rejects, the container shows why. */
export async function startEngine(options: EngineOptions): Promise<Engine> {
  const screen = new Screen(options.container);
  try {
    if (typeof WebGL2RenderingContext === "undefined") throw new Error(NO_WEBGL);
    const program = await (options.wasm
      ? WebAssembly.compile(options.wasm as BufferSource)
      : downloadProgram(options.onProgress));
    const engine = new PageEngine(options, screen, program);
    await engine.start();
    return engine;
  } catch (error) {
    screen.say(error instanceof Error ? error.message : String(error));
    throw error;
  }
}
