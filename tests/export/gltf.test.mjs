// What Khronos's validator and Blender make of exported scenes.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import validator from "gltf-validator";
import { assertNear, decode, here, meanGap, readJson, run, vantage } from "./harness.mjs";

copyFileSync(here("zoom.lua"), "zoom.lua");
vantage("shot", "builtin:examples/starter.lua", "--size", "32x32", "-o", "picture.png");
const PLAY = ["zoom.lua", "--time", "2.5", "--rate", "24", "--size", "240x160"];

async function assertValid(...words) {
  vantage("export", ...words, "-o", "scene.glb");
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync("scene.glb")));
  const faults = issues.messages.filter(({ severity }) => severity < 2);
  assert.deepEqual(faults, [], `errors or warnings for ${words}`);
}

function blender(before, ...words) {
  const flags = ["--background", "--factory-startup", "--python-exit-code", "1", ...before];
  run("blender", ...flags, "--python", here("blender_report.py"), "--", ...words);
  return readJson("report.json");
}

function assertSamePoses(frames) {
  vantage("export", ...PLAY, "-o", "zoom.json");
  const expected = readJson("zoom.json").frames;
  assert.equal(frames.length, 61);
  frames.forEach(({ eye, rotation }, i) => {
    assertNear(eye, expected[i].eye, 1e-3);
    const dot = rotation.reduce((sum, part, k) => sum + part * expected[i].rotation[k], 0);
    assertNear(Math.abs(dot), 1, 1e-6);
  });
}

test("the validator accepts every shipped scene", async () => {
  const scenes = readdirSync(here("../../scenes/examples")).filter((name) => name.endsWith(".lua"));
  for (const name of scenes) await assertValid(`builtin:examples/${name}`, "--time", "0.1");
  await assertValid(...PLAY);
});

test("the validator accepts empty and degenerate scenes", async () => {
  const scenes = [
    "scene {}",
    `scene { title = "\\"\\255", camera = camera.orbit { projection = "orthographic" } }
     cube { size = 0 } sphere { wireframe = true, texture = checker {} } cone { color = "#ff000080" }
     line { from = { 1, 1, 1 }, to = { 1, 1, 1 } } line { from = { 0, 0, 0 }, to = { 0, -1, 0 } }
     grid { size = 1e6 } grid { size = 0 } arrow { from = { 0, 0, 0 }, to = { 1, 2, 3 } }
     mesh { vertices = { { 0, 0, 0 }, { 0, 0, 0 }, { 1, 0, 0 } }, faces = { { 1, 2, 3 } } }`,
    `local cam = camera.fixed {}
     cam:set_projection_matrix(mat4.frustum(-1, 2, -1, 1, 1, 50))
     scene { camera = cam }`,
  ];
  for (const text of scenes) {
    writeFileSync("odd.lua", text);
    await assertValid("odd.lua", "--time", "0");
  }
});

test("Blender's importer gets the shapes, the poses and the first lens", () => {
  vantage("export", ...PLAY, "-o", "zoom.glb");
  const { frames, objects } = blender([], "zoom.glb");
  assert.equal(objects, 7);
  assertSamePoses(frames);
  assertNear(frames[0].fov, 70, 1e-3);
});

test("with the script, Blender zooms too, and renders the same pictures", () => {
  vantage("export", ...PLAY, "-o", "zoom.py");
  const { frames } = blender(["--python", "zoom.py"], "0", "48", "60");
  assertSamePoses(frames);
  for (let i = 0; i <= 48; i++) assertNear(frames[i].fov, 70 - (20 * i) / 24, 1e-3);
  for (const frame of [0, 48, 60]) {
    vantage("shot", ...PLAY, "--time", `${frame / 24}`, "-o", "ours.png");
    assertNear(meanGap(decode("ours.png"), decode(`blender-${frame}.png`)), 0, 2.5);
  }
});
