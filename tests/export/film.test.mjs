// Films, as ffmpeg encodes and decodes them.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { VANTAGE, assertNear, decode, run, vantage } from "./harness.mjs";

// The top left is red for half a second and then lime, over a background of (40, 90, 200).
writeFileSync(
  "s.lua",
  `local t = 0
   scene { background = "#285ac8", camera = camera.fixed { eye = { 0, 0, 0 } },
     update = function(dt) t = t + dt assert(t < tune("limit", 1e6), "too late") end,
     draw = function()
       cube { at = { -5, 5, -2 }, size = { 10, 10, 0.1 }, color = t < 0.5 and "red" or "lime", lit = false }
     end }`,
);
const SHOT = ["shot", "s.lua", "--size", "65x47", "--rate", "10", "--time", "1"];

function probe(name) {
  const flags = ["-v", "error", "-count_frames", "-show_streams", "-of", "json"];
  return JSON.parse(run("ffprobe", ...flags, `file:${name}`)).streams[0];
}

for (const extension of ["mp4", "webm", "GIF"]) {
  test(`a .${extension} has every frame in its colours, at an odd size and under any name`, () => {
    const name = `-it's 5%d: "é" $x.${extension}`;
    vantage(...SHOT, `--output=${name}`);
    const { width, height, nb_read_frames } = probe(name);
    assert.deepEqual([width, height], extension === "mp4" ? [66, 48] : [65, 47]);
    assert.equal(nb_read_frames, "11");
    const pixels = decode(name);
    const frameBytes = 4 * width * height;
    assertNear([...pixels.subarray(0, 3)], [255, 0, 0], 6);
    assertNear([...pixels.subarray(-frameBytes, 3 - frameBytes)], [0, 255, 0], 6);
    assertNear([...pixels.subarray(-4, -1)], [40, 90, 200], 6);
  });
}

test("a .webm and a .gif can be transparent", () => {
  for (const [name, ...decoder] of [["a.webm", "-c:v", "libvpx-vp9"], ["a.gif"]]) {
    vantage(...SHOT, "--transparent", "-o", name);
    const pixels = decode(name, ...decoder);
    assertNear([pixels[3], pixels.at(-1)], [255, 0], 2);
  }
});

test("a .gif leaves out frames that browsers would play too slowly", () => {
  vantage(...SHOT, "--rate", "60", "-o", "fast.gif");
  assert.equal(probe("fast.gif").nb_read_frames, "31");
});

async function assertLosesNothing(fail) {
  writeFileSync("old.mp4", "old");
  const before = readdirSync(".");
  await fail([...SHOT, "-o", "old.mp4"]);
  assert.equal(readFileSync("old.mp4", "utf8"), "old");
  assert.deepEqual(readdirSync("."), before);
}

test("a failure names its cause, and leaves the old film and nothing else", async () => {
  mkdirSync("failing");
  writeFileSync("failing/ffmpeg", "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const cases = [
    [["--set", "limit=0.5"], process.env.PATH, /s\.lua:3: too late/],
    [[], resolve("empty"), /apt install ffmpeg/],
    [[], resolve("failing"), /old\.mp4: not written: ffmpeg failed/],
  ];
  for (const [flags, PATH, message] of cases) {
    await assertLosesNothing((words) => {
      const result = spawnSync(VANTAGE, [...words, ...flags], { env: { ...process.env, PATH } });
      assert.equal(result.status, 1);
      assert.match(`${result.stderr}`, message);
    });
  }
});

test("an interrupt leaves the old film and nothing else", async () => {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    await assertLosesNothing(async (words) => {
      const child = spawn(VANTAGE, [...words, "--time", "200"]);
      await once(child.stderr, "data"); // The first tenth's progress.
      child.kill(signal);
      assert.deepEqual(await once(child, "exit"), [1, null]);
    });
  }
});
