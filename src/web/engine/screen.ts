// The canvas: its size, whether anyone can see it, and a message in front of it.

// Beyond this, a phone spends its battery on pixels that nobody can tell apart.
const RATIO_LIMIT = 2;
const SIDE_LIMIT = 8192;

export class Screen {
  readonly canvas = document.createElement("canvas");
  private readonly message = document.createElement("p");
  private onScreen = true;

  constructor(container: HTMLElement) {
    const { canvas, message } = this;
    const frame = document.createElement("div");
    frame.style.cssText = "position:relative;width:100%;height:100%;overflow:hidden";
    canvas.style.cssText =
      "position:absolute;width:100%;height:100%;touch-action:none;outline:none;user-select:none";
    canvas.tabIndex = 0;
    canvas.setAttribute("aria-label", "The scene. F1 lists its keys, and Shift+Tab leaves it.");
    message.setAttribute("role", "alert");
    message.style.cssText = `display:none;position:absolute;inset:0;margin:0;padding:2em;place-content:center;
      text-align:center;white-space:pre-line;font:16px/1.5 system-ui,sans-serif;color:#eee;background:#1c1e22`;
    frame.append(canvas, message);
    container.append(frame);
  }

  /** Calls `changed` whenever `measure` may give something new. */
  watch(changed: () => void, signal: AbortSignal): void {
    const resizes = new ResizeObserver(changed);
    const crossings = new IntersectionObserver((entries) => {
      this.onScreen = entries.at(-1)!.isIntersecting;
      changed();
    });
    resizes.observe(this.canvas);
    crossings.observe(this.canvas);
    document.addEventListener("visibilitychange", changed, { signal });
    const watchRatio = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => {
          watchRatio();
          changed();
        },
        { once: true, signal },
      );
    watchRatio();
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      crossings.disconnect();
    });
  }

  /** The size that the framebuffer should have, and whether it is worth drawing. */
  measure(): { width: number; height: number; ratio: number; visible: boolean } {
    const box = this.canvas.getBoundingClientRect();
    const ratio = Math.min(
      devicePixelRatio,
      RATIO_LIMIT,
      SIDE_LIMIT / Math.max(box.width, box.height),
    );
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    return {
      width,
      height,
      ratio,
      visible: this.onScreen && !document.hidden && width > 0 && height > 0,
    };
  }

  /** Covers the canvas with a message, or with "" uncovers it. */
  say(text: string): void {
    this.message.textContent = text;
    this.message.style.display = text ? "grid" : "none";
  }
}
