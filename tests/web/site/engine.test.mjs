// The canvas's devices and frame loop, mostly in pages that build/vantage exports.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { eventually, PHONE, pixel } from "./browser.mjs";
import { GREEN_PNG, isGreen, plain, reporting, siteTest, WALKER } from "./harness.mjs";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "vantage-test-"));
after(() => fs.rmSync(folder, { recursive: true }));

/** Exports a scene and opens the page. `numbers` gives those in the last line that it printed. */
async function open(context, operands) {
  const words = ["export", "-o", "page.html", ...operands];
  execFileSync(path.join(root, "build/vantage"), words, { cwd: folder, stdio: "pipe" });
  const page = await context.newPage();
  const lines = [];
  page.on("console", (message) => /GPU stall/.test(message.text()) || lines.push(message.text()));
  await page.goto(pathToFileURL(path.join(folder, "page.html")).href);
  await page.locator("#title:not(:empty)").waitFor({ state: "attached" });
  const numbers = () => (lines.at(-1)?.match(/-?\d[\d.]*/g) ?? []).map(Number);
  return { page, lines, numbers };
}

function play(context, text, { files = {}, flags = [] } = {}) {
  for (const [name, data] of Object.entries({ "scene.lua": text, ...files }))
    fs.writeFileSync(path.join(folder, name), data);
  return open(context, ["scene.lua", ...flags]);
}

siteTest("an exported page has the scene's files, values and take", async ({ context }) => {
  const text = `local size = tune("size", 1)
    plane { size = 1000, texture = "green.png" }
    local cam = camera.fly { eye = { 0, 5, 0 }, pitch = -80, speed = 2 }
    local function update()
      if input.pressed "x" then print(require "late", size) end
    end
    scene { title = "</script><b>é", camera = cam, update = update }`;
  const files = {
    "green.png": GREEN_PNG,
    "late.lua": 'return "</script>"',
    "x.take": "vantage-take 1\n0.1 down x\n0.2 up x\n1 end\n",
  };
  const flags = ["--set", "size=7", "--take", "x.take"];
  const { page, lines } = await play(context, text, { files, flags });
  await eventually(() => lines.join("\n"), /^<\/script>\s+7/m);
  assert.equal(await page.title(), "</script><b>é");
  await eventually(() => pixel(page, 250, 180), isGreen);
});

siteTest("a click locks the pointer, and the mouse then turns the camera", async ({ context }) => {
  const camera = 'camera.fly { mouse = "capture", yaw = 0, sensitivity = 0.1 }';
  const { page, numbers } = await play(context, reporting(camera, '("%.1f"):format(cam.yaw)'));
  await page.mouse.move(300, 200);
  await page.mouse.move(400, 200);
  await page.mouse.click(400, 200);
  await page.waitForFunction(() => document.pointerLockElement);
  const [before] = numbers();
  await page.evaluate(() =>
    document.pointerLockElement.dispatchEvent(new PointerEvent("pointermove", { movementX: -200 })),
  );
  await eventually(numbers, ([yaw]) => Math.abs(yaw - before - 20) < 0.11);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !document.pointerLockElement);
});

siteTest("a gamepad's sticks, triggers and buttons reach the scene", async ({ context }) => {
  const read = `("%.1f %.1f %d"):format(input.axis "left_y", input.axis "right_trigger",
    input.down "pad_left" and 1 or 0)`;
  const { page, numbers } = await play(context, reporting("camera.fly {}", read));
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, i) => ({
      pressed: i === 14,
      value: Number(i === 7),
    }));
    navigator.getGamepads = () => [null, { buttons, axes: [0, -1, 0, 0] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await eventually(numbers, [-1, 1, 1]);
  await page.evaluate(() => (navigator.getGamepads = () => []));
  await eventually(numbers, [0, 0, 0]);
});

siteTest("keys arrive by position, and Ctrl+E restarts", async ({ context }) => {
  const keys = { Digit1: "1", ArrowUp: "up", Numpad5: "kp_5", BracketLeft: "[", Quote: "'" };
  Object.assign(keys, { NumpadEnter: "kp_enter", CapsLock: "caps_lock", ShiftRight: "shift" });
  const names = Object.values(keys);
  const text = `print "loaded"
    scene { update = function()
      for _, key in ipairs { ${names.map((name) => `"${name}"`).join(", ")} } do
        if input.pressed(key) then print(key) end
      end
    end }`;
  const { page, lines } = await play(context, text);
  for (const code of Object.keys(keys)) await page.keyboard.press(code);
  await eventually(() => lines, ["loaded", ...names]);
  await page.keyboard.press("Control+e");
  await eventually(() => lines.at(-1), "loaded");
});

siteTest(
  "on a dense screen the picture has every pixel, and the panel goes below it",
  async ({ context }) => {
    const read = '("%d %d"):format(input.viewport())';
    const { page, numbers } = await play(context, reporting("camera.fly {}", read));
    const { height } = await page.locator("canvas").boundingBox();
    await eventually(numbers, [780, 2 * height]);
    await page.getByRole("button", { name: "Tune" }).tap();
    await eventually(numbers, ([across, down]) => across === 780 && down < 1.2 * height);
  },
  { ...PHONE, deviceScaleFactor: 2 },
);

siteTest("a canvas that is out of sight draws nothing", async ({ context }) => {
  const { page, lines } = await play(context, "scene { update = function() print(time()) end }");
  const frames = (count) =>
    page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  await page.evaluate(() => (document.body.style.marginTop = "300vh"));
  await frames(10);
  const count = lines.length;
  await frames(20);
  assert.equal(lines.length, count);
  await page.evaluate(() => (document.body.style.marginTop = ""));
  await eventually(
    () => lines.length,
    (now) => now > count,
  );
});

siteTest("the panel and the scene come back with a lost GL context", async ({ context }) => {
  const { page, numbers } = await play(context, WALKER);
  await page.keyboard.press("Control+b");
  const panel = { clip: { x: 700, y: 0, width: 280, height: 200 } };
  await eventually(
    () => pixel(page, 990, 2),
    (color) => color !== "#203040",
  );
  const before = await page.screenshot(panel);
  await page.evaluate(() =>
    document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  await page.getByRole("alert").waitFor();
  await eventually(async () => before.equals(await page.screenshot(panel)), true);
  await page.keyboard.down("w");
  await eventually(numbers, ([z]) => z < 0);
});

siteTest("a slow load is not mistaken for an endless one", async ({ start }) => {
  const tab = await start(`for _ = 1, 2e8 do end\n${plain("#405060")}`);
  await eventually(() => tab.color(), "#405060");
});

siteTest(
  "every lesson draws with no complaint from WebGL or the fonts",
  async ({ context }) => {
    const names = fs.readdirSync(path.join(root, "scenes/lessons"));
    const [first, ...rest] = names.filter((name) => name.endsWith(".lua"));
    const { page, lines } = await open(context, [`builtin:lessons/${first}`]);
    for (let left = rest.length; left > 0; left--) {
      const title = await page.title();
      await page.keyboard.press("PageDown");
      await page.waitForFunction((title) => document.title !== title, title);
    }
    assert.doesNotMatch(lines.join("\n"), /INVALID_|\.lua:\d+|no font has/);
  },
  { viewport: { width: 320, height: 220 } },
);
