// Usage: node race.mjs FOLDER WORKLOAD SAMPLES FRAMES ROUNDS
// Runs three.js and Vantage in turn in one Chromium, and prints a line for each round with their
// median milliseconds a frame. FOLDER has three.js installed, and gets their first pictures.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { require, startSite } from "../../web/site/browser.mjs";

const [folder, name, ...numbers] = process.argv.slice(2);
const [samples, frames, rounds] = numbers.map(Number);
const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const PROGRAMS = ["three", "vantage"];

/** Runs in the page. A frame is its callback plus a read of one pixel, which waits for the GL work. */
async function timeFrames({ frames, ...workload }) {
  const WARM_UP_FRAMES = 3;
  const times = [];
  const { promise: finished, resolve } = Promise.withResolvers();
  // The page's clock goes at 60 Hz, so that both programs draw the same moments.
  const now = performance.now.bind(performance);
  performance.now = () => (1000 / 60) * times.length;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (times.length === WARM_UP_FRAMES + frames) return resolve();
      const started = now();
      callback(time);
      const gl = document.querySelector("canvas").getContext("webgl2");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      times.push(now() - started);
    });
  await window.start(workload);
  const picture = document.querySelector("canvas").toDataURL().split(",")[1];
  await finished;
  return { picture, median: times.slice(WARM_UP_FRAMES).sort((a, b) => a - b)[frames >> 1] };
}

await require("esbuild").build({
  entryPoints: PROGRAMS.map((program) => here(`page_${program}.js`)),
  outdir: folder,
  nodePaths: [path.join(folder, "node_modules")],
  alias: { "vantage-runtime": here("../../../build-web/vantage.js") },
  bundle: true,
  format: "esm",
});
fs.cpSync(here("../../../build-web/engine"), folder, { recursive: true });
fs.writeFileSync(path.join(folder, "index.html"), '<body style="margin: 0; height: 100vh">');

process.env.VANTAGE_SITE = folder;
const site = await startSite();
const { open } = await site.newVisitor({ viewport: { width: 1280, height: 720 } });
const text = fs.readFileSync(here(`../${name}.lua`), "utf8");
for (let round = 0; round < rounds; round++) {
  const medians = [];
  for (const program of PROGRAMS) {
    const { page } = await open();
    await page.addScriptTag({ url: `page_${program}.js`, type: "module" });
    const { picture, median } = await page.evaluate(timeFrames, { name, text, samples, frames });
    fs.writeFileSync(path.join(folder, `${program}.png`), picture, "base64");
    medians.push(median.toFixed(1));
    await page.close();
  }
  console.log(...medians);
}
await site.close();
