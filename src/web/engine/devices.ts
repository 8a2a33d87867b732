// Reports the mouse, keyboard, fingers and gamepads to the functions of src/window/web/canvas.h.
import { Keyboard } from "./keyboard";
import type { WindowHost } from "./runtime";
import { Touch } from "./touch";
import { TouchPad } from "./touch-pad";
import type { Status } from "./types";

/** Calls a function of canvas.h on the window, and asks for a turn of the frame loop. */
export type Report = (name: string, ...values: (string | number | boolean)[]) => void;

/** In CSS pixels, from the canvas's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Surface {
  canvas: HTMLCanvasElement;
  pointOf(event: MouseEvent): Point;
  /** False over the panel and the timeline. */
  isOnPicture(point: Point): boolean;
}

// In the order of the bits of MouseEvent.buttons.
const MOUSE_BUTTONS = ["mouse_left", "mouse_right", "mouse_middle"];

// The standard layout's number for each button from KEY_PAD_A on.
const PAD_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14];

// What a notch of the wheel scrolls, by WheelEvent.deltaMode: pixels, lines or pages.
const WHEEL_NOTCH = [100, 3, 1];

export class Devices implements WindowHost, Surface {
  readonly keyboard: Keyboard;
  private readonly touch: Touch;
  private readonly touchPad: TouchPad;
  private picture = { width: 0, height: 0 }; // CSS pixels.
  private buttons = 0;
  private cursor: Point | null = null;
  private wantsLock = false;
  private hasPads = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly report: Report,
    wake: () => void,
    signal: AbortSignal,
  ) {
    this.keyboard = new Keyboard(canvas, report, signal);
    this.touch = new Touch(this, report, signal);
    this.touchPad = new TouchPad(canvas, wake, signal);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
      canvas.addEventListener(type, (event) => this.followPointer(event), { signal });
    canvas.addEventListener("pointerleave", () => this.leave(), { signal });
    canvas.addEventListener("wheel", (event) => this.turnWheel(event), { signal, passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    canvas.addEventListener("blur", () => this.blur(), { signal });
    canvas.addEventListener(
      "keydown",
      (event) => event.shiftKey && event.code === "KeyC" && this.lock(),
      { signal },
    );
    // The browser takes the Esc that ends a lock, so the scene still wants one: a click locks again.
    const followLock = () => {
      this.cursor = null;
      wake();
    };
    document.addEventListener("pointerlockchange", followLock, { signal });
    addEventListener("gamepadconnected", () => (this.hasPads = true), { signal });
  }

  follow(status: Status, ratio: number): void {
    this.picture = { width: status.picture.width / ratio, height: status.picture.height / ratio };
    const drives = this.touch.isTouchScreen && !status.help && status.take !== "replaying";
    const wanted = { stick: drives && status.walks, jump: drives && status.jumps };
    this.touchPad.place(wanted, status.picture, ratio);
  }

  /** The arguments of canvas_gamepad for each pad, the on-screen one included. */
  gamepads(): number[][] {
    const pads = this.hasPads && document.hasFocus() ? navigator.getGamepads() : [];
    const states = pads.flatMap((pad) => {
      if (!pad) return [];
      const bits = PAD_BUTTONS.reduce(
        (all, button, bit) => all | (Number(pad.buttons[button]?.pressed) << bit),
        0,
      );
      const sticks = [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0);
      return [[bits, ...sticks, pad.buttons[6]?.value ?? 0, pad.buttons[7]?.value ?? 0]];
    });
    const { x, y } = this.touchPad.tilt;
    const buttons = Number(this.touchPad.jumping);
    return x || y || buttons ? [[buttons, x, y, 0, 0, 0, 0], ...states] : states;
  }

  pointOf(event: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  isOnPicture({ x, y }: Point): boolean {
    return x < this.picture.width && y < this.picture.height;
  }

  captureCursor(wanted: boolean): boolean {
    if (!wanted && this.wantsLock && this.isLocked()) document.exitPointerLock();
    this.wantsLock = wanted;
    return wanted && this.isLocked();
  }

  copy(text: string): void {
    navigator.clipboard?.writeText(text).catch(() => prompt("Copy this:", text));
  }

  pastedText(): string {
    return this.keyboard.pasted;
  }

  keyLabel(name: string): string | undefined {
    return this.keyboard.labels.get(name);
  }

  private isLocked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  // A refusal, as in a sandboxed iframe, leaves dragging to turn the camera.
  private lock(): void {
    Promise.resolve(this.canvas.requestPointerLock?.()).catch(() => {});
  }

  private leave(): void {
    this.cursor = null;
    this.report("canvas_leave");
  }

  private blur(): void {
    this.buttons = 0;
    this.report("canvas_blur");
  }

  private followPointer(event: PointerEvent): void {
    if (event.type === "pointerdown") this.canvas.focus({ preventScroll: true });
    if (event.pointerType === "touch") return;
    const at = this.pointOf(event);
    if (this.isLocked()) {
      this.report("canvas_move", event.movementX, event.movementY);
    } else if (this.cursor && (this.buttons || !this.wantsLock)) {
      this.report("canvas_move", at.x - this.cursor.x, at.y - this.cursor.y);
    } else {
      this.report("canvas_place_cursor", at.x, at.y);
    }
    this.cursor = at;

    if (event.type === "pointerdown" && !this.isLocked()) {
      this.canvas.setPointerCapture(event.pointerId);
      if (this.wantsLock && this.isOnPicture(at)) this.lock();
    }
    // A second button comes as a movement, and a drag that began elsewhere is not ours.
    const buttons = event.type === "pointerdown" || this.buttons ? event.buttons : 0;
    MOUSE_BUTTONS.forEach((name, bit) => {
      if ((buttons ^ this.buttons) & (1 << bit))
        this.report("canvas_key", name, (buttons & (1 << bit)) !== 0, 0, false);
    });
    this.buttons = buttons;
  }

  private turnWheel(event: WheelEvent): void {
    // A page that embeds the scene goes on scrolling until the scene is clicked.
    if (window !== window.top && document.activeElement !== this.canvas) return;
    event.preventDefault();
    // A touchpad's pinch comes as small turns of the wheel with Ctrl.
    const gain = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 8 : 1;
    this.report("canvas_wheel", (-gain * event.deltaY) / (WHEEL_NOTCH[event.deltaMode] ?? 1));
  }
}
