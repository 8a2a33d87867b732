// Sliders, takes, camera tests and touch.
import assert from "node:assert/strict";
import { PHONE, eventually } from "./browser.mjs";
import { WALKER, plain, reporting, siteTest } from "./harness.mjs";

siteTest("saving a slider edits the text, as one undo step", async ({ start }) => {
  const text =
    'local size = tune("size", 1, { min = 0, max = 10 })\nprint(size)\nscene { camera = camera.fixed {} }\n';
  const tab = await start(text);
  await tab.typeAtEnd("-- typed");
  await tab.button("Sliders").click();
  const { x, y, width } = await tab.canvas.boundingBox();
  const save = tab.button("Save 1");
  // The panel is drawn in the canvas, so this feels down it for the first slider: the scene's own.
  let row = 0;
  await eventually(async () => {
    await tab.page.mouse.click(x + width - 200, y + 80 + 10 * (row++ % 5), { delay: 100 });
    return save.isVisible();
  }, true);
  await save.click();
  await eventually(
    () => tab.text(),
    /^local size = tune\("size", (?!1,)[\d.]+, { min = 0, max = 10 }\)\n.*-- typed$/s,
  );
  await tab.page.keyboard.press("Control+z");
  assert.equal(await tab.text(), `${text}-- typed`);
});

siteTest("a dropped take plays, and a recorded one becomes a file", async ({ start }) => {
  const tab = await start(WALKER);
  await tab.button("Record a take").click();
  await eventually(() => tab.button("Record a take").getAttribute("aria-pressed"), "true");
  await tab.hold("s");
  await eventually(
    () => tab.printedNumbers(),
    ([z]) => z > 0.5,
  );
  await tab.page.keyboard.up("s");
  await tab.button("Record a take").click();
  await tab.button("Save the take").click();
  await tab.page.getByRole("tab", { name: /\.take$/ }).click();
  assert.match(await tab.text(), /down s\b/);

  await tab.drop({ "forward.take": "vantage-take 1\n0 down w\n5 end\n" });
  await eventually(
    () => tab.printedNumbers(),
    ([z]) => z < -1,
  );
  await tab.menu("All viewer keys", "Pin a ghost");
  await eventually(() => tab.page.locator(".tool-pin_ghost").getAttribute("aria-pressed"), "true");
  await tab.page.locator(".tool-pin_ghost").dispatchEvent("click");
  await eventually(() => tab.page.locator(".tool-pin_ghost").getAttribute("aria-pressed"), "false");
  const picture = await tab.downloaded(() => tab.menu("All viewer keys", "screenshot"));
  assert.equal(picture.bytes.subarray(1, 4).toString(), "PNG");
});

siteTest("the camera tests tell a sound camera from one that ignores dt", async ({ start }) => {
  const tab = await start(WALKER);
  await tab.button("Camera tests").click();
  await tab.page.locator(".tests .pass").first().waitFor();
  assert.equal(await tab.page.locator(".tests .fail").count(), 0);

  await tab.replaceText(`local function step(cam, cmd) cam.eye = cam.eye + cam.forward * cmd.forward * 0.1 end
scene { camera = camera.controller { step = step } {} }`);
  await tab.button("Run again").click();
  await tab.page.locator(".tests .fail").filter({ hasText: /rate/ }).first().waitFor();
});

siteTest("an idle scene draws nothing", async ({ context, start }) => {
  await context.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.clears = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.clears++;
      clear.call(this, mask);
    };
  });
  const { page } = await start(plain("#102030"));
  assert.ok((await page.evaluate("clears")) > 0);
  await eventually(async () => {
    await page.evaluate("clears = 0");
    await page.waitForTimeout(1000);
    return page.evaluate("clears");
  }, 0);
});

siteTest(
  "on a phone the layout fits, and touch orbits, pinches and walks",
  async ({ context, start }) => {
    const tab = await start(
      reporting("camera.orbit { distance = 8 }", '("%.1f %.1f"):format(cam.yaw, cam.distance)'),
    );
    const outside = await tab.page
      .locator("button:visible")
      .evaluateAll((buttons) =>
        buttons
          .filter((button) => button.getBoundingClientRect().right > innerWidth)
          .map((button) => button.ariaLabel),
      );
    assert.deepEqual(outside, []);

    const session = await context.newCDPSession(tab.page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function swipe(fingersAt) {
      for (let step = 0; step <= 4; step++)
        await touch(step ? "touchMove" : "touchStart", fingersAt(15 * step));
    }
    await swipe((moved) => [{ x: 200 + moved, y: 150 }]);
    await touch("touchEnd", []);
    await eventually(
      () => tab.printedNumbers(),
      ([yaw, distance]) => Math.abs(yaw) > 3 && distance === 8,
    );
    await swipe((moved) => [
      { x: 170 - moved, y: 150, id: 0 },
      { x: 220 + moved, y: 150, id: 1 },
    ]);
    await touch("touchEnd", []);
    await eventually(
      () => tab.printedNumbers(),
      ([, distance]) => distance < 7,
    );

    await tab.replaceText(WALKER);
    await eventually(() => tab.output(), /z -?\d/);
    await tab.button("Restart").tap();
    await eventually(() => tab.printedNumbers(), [0]);
    const stick = await tab.page.locator(".vantage-stick").boundingBox();
    await swipe((moved) => [
      { x: stick.x + stick.width / 2, y: stick.y + stick.height / 2 - moved },
    ]);
    await eventually(
      () => tab.printedNumbers(),
      ([z]) => z < -0.5,
    );
  },
  PHONE,
);

siteTest(
  "on a phone the stick keeps above the note, and a button makes a character jump",
  async ({ context, start }) => {
    const text = reporting("camera.follow { target = hero }", "hero.at.y > 0.5 and 1 or 0");
    const tab = await start(
      `note "A\\nnote"\nplane { solid = true }\nlocal hero = character {}\n${text}`,
    );
    await eventually(() => tab.printedNumbers(), [0]);
    const canvas = await tab.canvas.boundingBox();
    const stick = await tab.page.locator(".vantage-stick").boundingBox();
    const NOTE_BAND = "#101318";
    assert.equal(await tab.color(0.9, 0.98), NOTE_BAND);
    assert.notEqual(
      await tab.color(0.5, (stick.y + stick.height - canvas.y) / canvas.height),
      NOTE_BAND,
    );

    const { x, y } = await tab.page.locator(".vantage-jump").boundingBox();
    const touchPoints = [{ x: x + 25, y: y + 25 }];
    const session = await context.newCDPSession(tab.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await eventually(() => tab.output(), /1/);
  },
  PHONE,
);

siteTest("edit mode finds a shape's line, and its edits reach the text", async ({ start }) => {
  const text = "scene { camera = camera.fixed { eye = { 0, 0, 3 } } }\n\ncube { size = 2 }\n";
  const tab = await start(text);
  await tab.button("Edit mode").click();
  await eventually(() => tab.button("Edit mode").getAttribute("aria-pressed"), "true");
  const { x, y, width, height } = await tab.canvas.boundingBox();
  await eventually(async () => {
    await tab.page.mouse.click(x + width / 5, y + height / 2.2, { delay: 100 });
    await tab.page.keyboard.press("Control+d");
    return tab.button("Save 1").isVisible();
  }, true);
  // The button that names the line is drawn in the canvas, so this feels down the panel for it.
  let row = 0;
  await eventually(async () => {
    await tab.page.mouse.click(x + width - 250, y + 200 + 10 * (row++ % 6), { delay: 100 });
    return tab.page.evaluate(() => document.activeElement.classList.contains("cm-content"));
  }, true);
  await tab.button("Save 1").click();
  await eventually(() => tab.text(), `${text}cube { size = 2 }\n`);
  await tab.page.keyboard.press("Control+z");
  await tab.button("Save 1").click();
  await eventually(() => tab.text(), text);
});

siteTest("the toolbar fits at every width of a desktop's window", async ({ start }) => {
  const { page } = await start(plain("teal"));
  for (let width = 900; width <= 1920; width += 20) {
    await page.setViewportSize({ width, height: 700 });
    const overflow = await page
      .getByRole("toolbar")
      .evaluate((toolbar) => toolbar.scrollWidth - toolbar.clientWidth);
    assert.equal(overflow, 0, `at ${width} pixels`);
  }
});
