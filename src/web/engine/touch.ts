// Turns fingers into the mouse. On the picture one finger drags, and two pinch and pan. On the panel
// a finger clicks, drags a slider sideways, or scrolls.
import type { Point, Report, Surface } from "./devices";

const TAP_SLOP = 6; // CSS pixels that a finger may move before it is a drag.
const SCROLL_PER_NOTCH = 68; // CSS pixels that a notch scrolls the panel: five lines.
const NOTCHES_PER_DOUBLING = 6;

type Gesture = "none" | "undecided" | "drag" | "scroll" | "pinch";

export class Touch {
  isTouchScreen = matchMedia("(pointer: coarse)").matches;
  private readonly fingers = new Map<number, Point>();
  private gesture: Gesture = "none";

  constructor(
    private readonly surface: Surface,
    private readonly report: Report,
    signal: AbortSignal,
  ) {
    const listen = (
      type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
      handle: (event: PointerEvent) => void,
    ) =>
      surface.canvas.addEventListener(
        type,
        (event) => event.pointerType === "touch" && handle(event),
        { signal },
      );
    listen("pointerdown", (event) => this.press(event));
    listen("pointermove", (event) => this.move(event));
    listen("pointerup", (event) => this.lift(event));
    listen("pointercancel", (event) => this.lift(event));
  }

  private button(name: string, down: boolean): void {
    this.report("canvas_key", name, down, 0, false);
  }

  private endGesture(): void {
    if (this.gesture === "drag") this.button("mouse_left", false);
    if (this.gesture === "pinch") this.button("mouse_middle", false);
    this.gesture = "none";
  }

  private press(event: PointerEvent): void {
    this.isTouchScreen = true;
    const at = this.surface.pointOf(event);
    this.fingers.set(event.pointerId, at);
    this.endGesture();
    const { centre } = this.spread();
    this.report("canvas_place_cursor", centre.x, centre.y);
    if (this.fingers.size === 1) this.gesture = "undecided";
    if (this.fingers.size === 2 && this.surface.isOnPicture(centre)) {
      this.gesture = "pinch";
      this.button("mouse_middle", true);
    }
  }

  private spread(): { centre: Point; width: number } {
    const [a, b = a] = [...this.fingers.values()] as [Point, Point?];
    return {
      centre: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
      width: Math.hypot(a.x - b.x, a.y - b.y),
    };
  }

  private move(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    if (!from) return;
    const to = this.surface.pointOf(event);
    const [x, y] = [to.x - from.x, to.y - from.y];
    if (this.gesture === "undecided") {
      if (Math.hypot(x, y) < TAP_SLOP) return;
      this.gesture =
        !this.surface.isOnPicture(from) && Math.abs(y) > Math.abs(x) ? "scroll" : "drag";
      if (this.gesture === "drag") this.button("mouse_left", true);
    }
    const before = this.spread().width;
    this.fingers.set(event.pointerId, to);
    if (this.gesture === "drag") this.report("canvas_move", x, y);
    if (this.gesture === "scroll") this.report("canvas_wheel", y / SCROLL_PER_NOTCH);
    if (this.gesture === "pinch") {
      const growth = Math.max(this.spread().width, 1) / Math.max(before, 1);
      this.report("canvas_move", x / 2, y / 2);
      this.report("canvas_wheel", NOTCHES_PER_DOUBLING * Math.log2(growth));
    }
  }

  private lift(event: PointerEvent): void {
    if (!this.fingers.delete(event.pointerId)) return;
    if (this.gesture === "undecided" && event.type === "pointerup") {
      this.gesture = "drag";
      this.button("mouse_left", true);
    }
    this.endGesture();
    // A finger that has gone hovers over nothing, so no tooltip should open.
    if (!this.surface.isOnPicture(this.surface.pointOf(event)))
      this.report("canvas_place_cursor", -1, -1);
  }
}
