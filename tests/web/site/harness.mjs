// What the test files share: one browser a file, a fresh visitor a test, and a few small scenes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { linkTo, startSite } from "./browser.mjs";

export const site = await startSite();
after(() => site.close());

/** `body` gets the visitor. `start(text)` opens a scene, and waits for its first picture. */
export function siteTest(name, body, options) {
  test(name, async () => {
    const visitor = await site.newVisitor(options);
    const start = async (text, others = {}) =>
      (await visitor.open(linkTo({ "scene.lua": text, ...others }))).ready();
    try {
      await body({ ...visitor, start });
      assert.deepEqual(visitor.faults, []);
    } finally {
      await visitor.context.close();
    }
  });
}

/** A background is shown exactly as it is given. */
export const plain = (color) => `scene { background = "${color}" }\n`;

/** A scene that prints an expression whenever its value changes. `cam` is its camera. */
export const reporting = (camera, expression) => `local cam = ${camera}
local last
local function update()
  local now = ${expression}
  if now ~= last then print(now) end
  last = now
end
scene { camera = cam, update = update, background = "#203040" }
`;

export const WALKER = reporting(
  "camera.walk { eye = { 0, 1, 0 }, speed = 4 }",
  '("z %.2f"):format(cam.eye.z)',
);

/** One pixel of pure green. */
export const GREEN_PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12Ng+M8AAAICAQCqKp4nAAAAAElFTkSuQmCC",
  "base64",
);

export function isGreen(color) {
  const [red, green, blue] = Buffer.from(color.slice(1), "hex");
  return green > 60 && red < green / 3 && blue < green / 3;
}
