// A gamepad on a touch screen: a left stick and a jump button, over the picture's lower corners.
// Sizes are in CSS pixels.
import { h } from "../ui/dom";
import type { Status } from "./types";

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

  /** Shows the wanted parts, clear of the picture's text. A low picture gets smaller parts. */
  place(
    wanted: { stick: boolean; jump: boolean },
    picture: Status["picture"],
    ratio: number,
  ): void {
    const ceiling = picture.ceiling / ratio;
    // Titles, captions and sliders start at the left. With no room between them, the stick goes right.
    const fitsLeft = picture.floor / ratio - ceiling >= SMALLEST_STICK + MARGIN;
    const base = (fitsLeft ? picture.floor : picture.bottom) / ratio - MARGIN;
    const room = Math.min(LARGEST_STICK, 0.4 * base, base - ceiling);
    const size = Math.max(SMALLEST_STICK, room);
    const put = (part: HTMLElement, shown: boolean, left: number, side: number) =>
      Object.assign(part.style, {
        display: shown && base > size ? "grid" : "none",
        left: `${left}px`,
        top: `${base - side}px`,
        width: `${side}px`,
      });
    const right = picture.width / ratio - MARGIN;
    const beforeJump = wanted.jump ? right - SMALLEST_STICK - MARGIN : right;
    put(this.stick, wanted.stick, fitsLeft ? MARGIN : beforeJump - size, size);
    put(this.jump, wanted.jump, right - SMALLEST_STICK, SMALLEST_STICK);
  }
}
