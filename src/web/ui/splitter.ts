/**
 * Makes a dividing line draggable, and movable by the arrow keys. It sets a CSS variable of its
 * parent to its own place there, as a percentage, and the style sheet does the rest.
 */
export function makeSplitter(handle: HTMLElement): void {
  const parent = handle.parentElement!;
  const isUpright = () => handle.offsetHeight > handle.offsetWidth;

  function moveTo(x: number, y: number) {
    const box = parent.getBoundingClientRect();
    const share = isUpright() ? (x - box.left) / box.width : (y - box.top) / box.height;
    const percent = 100 * Math.min(0.85, Math.max(0.15, share));
    parent.style.setProperty(isUpright() ? "--split-x" : "--split-y", `${percent}%`);
  }

  handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
  handle.onpointermove = (event) => {
    if (handle.hasPointerCapture(event.pointerId)) moveTo(event.clientX, event.clientY);
  };
  handle.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -32, ArrowUp: -32, ArrowRight: 32, ArrowDown: 32 }[key];
    const { x, y } = handle.getBoundingClientRect();
    if (step) moveTo(x + step, y + step);
  };
}
