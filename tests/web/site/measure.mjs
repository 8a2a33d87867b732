// Usage: VANTAGE_SITE=build-web/site node tests/web/site/measure.mjs
// Prints the site's figures for docs/performance.md.
import { eventually, linkTo, startSite } from "./browser.mjs";

const KEYS = 21;
const ENDLESS = {
  loop: "while true do end",
  pattern: 'string.rep("a", 99):find(string.rep("a*", 30) .. "b")',
  update:
    "local start = time()\nscene { update = function() while time() > start + 0.5 do end end }",
};

/** Runs in the page. After each animation frame, it notes how long a change took since the last key. */
function watchPicture() {
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  let pressed = 0;
  let last = "";
  window.delays = [];
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      callback(time);
      const canvas = document.querySelector("canvas");
      if (!canvas) return;
      probe.drawImage(canvas, canvas.width - 1, 0, 1, 1, 0, 0, 1, 1);
      const color = probe.getImageData(0, 0, 1, 1).data.join();
      if (color === last || color.startsWith("0,0,0")) return;
      if (pressed) window.delays.push(performance.now() - pressed);
      last = color;
    });
}

const site = await startSite();
const { context, open } = await site.newVisitor({ viewport: { width: 1366, height: 768 } });
const bytes = await site.firstPictureSize();
console.log(`To the first picture: ${(bytes / 1e6).toFixed(2)} MB gzipped`);

await context.addInitScript(watchPicture);
const text = "cube {}\nscene { background = { 0.2, 0.4, 0.\n} }";
const tab = await (await open(linkTo({ "scene.lua": text }))).ready();
await tab.editor.press("Control+End");
await tab.editor.press("Home");
await tab.editor.press("ArrowLeft");
for (let key = 1; key <= KEYS; key++) {
  await tab.page.waitForTimeout(300);
  await tab.page.keyboard.press(key % 2 ? "9" : "Backspace");
  await eventually(() => tab.page.evaluate("delays.length"), key);
}
const delays = (await tab.page.evaluate("delays")).sort((a, b) => a - b).map(Math.round);
console.log(
  `Key to changed pixels: median ${delays[KEYS >> 1]} ms, from ${delays[0]} to ${delays.at(-1)}`,
);

// Each script is typed in turn, and the page's longest task until its error shows is the hold.
await tab.page.evaluate(() =>
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) window.longest = Math.max(window.longest, task.duration);
  }).observe({ type: "longtask" }),
);
for (const [name, script] of Object.entries(ENDLESS)) {
  await tab.replaceText("scene {}");
  await tab.problem.waitFor({ state: "hidden" });
  await tab.page.waitForTimeout(1000);
  await tab.page.evaluate("longest = 0");
  await tab.replaceText(script);
  await tab.problem.waitFor();
  console.log(`An endless ${name} holds the page for ${await tab.page.evaluate("longest")} ms`);
}
await site.close();
