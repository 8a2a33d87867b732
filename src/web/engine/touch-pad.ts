// A gamepad on a touch screen: a left stick and a jump button, over the picture's lower corners.
// Sizes are in CSS pixels.
import { h } from "../ui/dom";

const LARGEST_STICK = 112;
const SMALLEST_STICK = 56;
const MARGIN = 10;

const DISC = `position:absolute;aspect-ratio:1;border-radius:50%;touch-action:none;user-select:none;
  background:#0004;box-shadow:inset 0 0 0 2px #fff6;color:#fffd;font:600 14px system-ui;place-content:center`;

export class TouchPad {
  /** From -1 to 1. */
  tilt = { x: 0, y: 0 };
  jumping = false;
  private readonly knob = h("div", {
    style: "position:absolute;inset:30%;border-radius:50%;background:#fffa;pointer-events:none",
  });
  private readonly stick = h("div.vantage-stick", { style: `${DISC};display:none` }, this.knob);
  private readonly jump = h("div.vantage-jump", { style: `${DISC};display:none` }, "Jump");

  constructor(canvas: HTMLCanvasElement, wake: () => void, signal: AbortSignal) {
    const { stick, jump } = this;
    canvas.after(stick, jump);
    signal.addEventListener("abort", () => [stick, jump].forEach((part) => part.remove()));

    const tilt = (x: number, y: number) => {
      const length = Math.max(1, Math.hypot(x, y));
      this.tilt = { x: x / length, y: y / length };
      this.knob.style.translate = `${75 * this.tilt.x}% ${75 * this.tilt.y}%`;
      wake();
    };
    stick.onpointerdown = stick.onpointermove = (event) => {
      if (event.type === "pointerdown") stick.setPointerCapture(event.pointerId);
      const reach = stick.offsetWidth / 2;
      if (event.buttons) tilt(event.offsetX / reach - 1, event.offsetY / reach - 1);
    };
    stick.onpointerup = stick.onpointercancel = () => tilt(0, 0);
    jump.onpointerdown =
      jump.onpointerup =
      jump.onpointercancel =
        (event) => {
          this.jumping = event.type === "pointerdown";
          wake();
        };
  }

  /** Shows the wanted parts above `floor`, in a picture of that width. A low one gets smaller parts. */
  place(wanted: { stick: boolean; jump: boolean }, width: number, floor: number): void {
    const size = Math.min(LARGEST_STICK, Math.max(SMALLEST_STICK, 0.4 * floor));
    const put = (part: HTMLElement, shown: boolean, left: number, side: number) =>
      Object.assign(part.style, {
        display: shown && floor > size + MARGIN ? "grid" : "none",
        left: `${left}px`,
        top: `${floor - MARGIN - side}px`,
        width: `${side}px`,
      });
    put(this.stick, wanted.stick, MARGIN, size);
    put(this.jump, wanted.jump, width - MARGIN - SMALLEST_STICK, SMALLEST_STICK);
  }
}
