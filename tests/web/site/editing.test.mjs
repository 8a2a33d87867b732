// Typing, errors, help, modules and endless scripts.
import assert from "node:assert/strict";
import { eventually } from "./browser.mjs";
import { WALKER, plain, site, siteTest } from "./harness.mjs";

siteTest("the first picture takes under 1.2 MB, none of it the course's", async ({ open }) => {
  const total = await site.firstPictureSize();
  assert.ok(total < 1.2e6, `${total} bytes`);
  const tab = await (await open()).ready();
  assert.deepEqual(
    [...site.served.keys()].filter((name) => /course|article|fonts|pictures/.test(name)),
    [],
  );

  await tab.button("Pause").click();
  await tab.button("Gallery").click();
  const card = tab.page.getByRole("link", { name: /Walk on a plane/ });
  await card.scrollIntoViewIfNeeded(); // Pictures load as they come into view.
  await eventually(() => card.locator("img").evaluate((image) => image.naturalWidth > 0), true);
  await card.click();
  await eventually(() => tab.text(), /A pole every two metres/);
});

siteTest("typing changes the picture and keeps the camera's place", async ({ start }) => {
  const tab = await start(WALKER);
  await tab.hold("w");
  await eventually(
    () => tab.printedNumbers(),
    ([z]) => z < -0.5,
  );
  await tab.page.keyboard.up("w");

  await tab.replaceText(WALKER.replace("#203040", "#804020").replace('"z %', '"edited %'));
  await eventually(() => tab.color(), "#804020");
  await eventually(() => tab.output(), /edited/);
  assert.ok((await tab.printedNumbers())[0] < -0.5);
});

siteTest(
  "an error is marked on its line, in its own module, until it is mended",
  async ({ start }) => {
    const tab = await start(`require("parts")\n${plain("#102030")}`, { "parts.lua": "return 1\n" });
    await tab.typeAtEnd("cube { colr = 1 }");
    await eventually(() => tab.problem.textContent(), /^scene.lua:3 .*colr.*color/s);
    assert.equal(await tab.page.locator(".cm-errorLine").textContent(), "cube { colr = 1 }");
    await tab.replaceText(`require("parts")\n${plain("#102030")}`);
    await tab.problem.waitFor({ state: "hidden" });
    assert.equal(await tab.page.locator(".cm-errorLine").count(), 0);

    await tab.page.getByRole("tab", { name: "parts.lua" }).click();
    await tab.replaceText('local a = 1\nerror("<b>oh</b>")\n');
    await eventually(() => tab.problem.textContent(), /^parts.lua:2 .*<b>oh<\/b>/);
    await tab.page.getByRole("tab", { name: "scene.lua" }).click();
    await tab.problem.click();
    assert.equal(await tab.page.locator(".cm-errorLine").textContent(), 'error("<b>oh</b>")');
  },
);

siteTest("completion and hover help know the API", async ({ start }) => {
  const tab = await start(plain("#102030"));
  const offers = () => tab.page.locator(".cm-completionLabel").allTextContents();
  for (const [typed, expected] of [
    ["camera.or", "orbit"],
    ["camera.walk { eye = { 0, 1, 0 }, stra", "strafe_factor"],
    ["scene { fog = { ne", "near"],
    ['cube { color = "toma', "tomato"],
    ['camera.fly { projection = "o', "orthographic"],
    ["local eye = camera.orbit {}\neye:loo", "look_at"],
    ['require("pro', "props"],
  ]) {
    await tab.replaceText(typed);
    await tab.editor.press("Control+Space");
    await eventually(offers, (labels) => labels[0] === expected);
  }

  await tab.editor.press("Control+a");
  await tab.editor.press("Delete");
  await tab.page.keyboard.type("do\nend\n-- done", { delay: 200 });
  assert.equal(await tab.text(), "do\nend\n-- done");

  await tab.replaceText("scene { camera = camera.walk { fov = 50 } }");
  await tab.editor.press("Escape");
  await tab.page.locator(".cm-line").getByText("fov", { exact: true }).hover();
  assert.match(await tab.page.locator(".cm-tooltip-hover").textContent(), /field of view.*degrees/);
});

siteTest("an endless script never locks its author out", async ({ start }) => {
  const tab = await start(plain("#102030"));
  for (const endless of [
    "while true do end",
    'string.rep("a", 99):find(string.rep("a*", 30) .. "b")',
    "scene { update = function() while time() > 0 do end end }",
  ]) {
    await tab.replaceText(`-- endless\n${endless}`);
    await eventually(() => tab.problem.textContent(), /^scene.lua:2 /);
    await tab.reload();
    assert.equal(await tab.text(), `-- endless\n${endless}`);
    await tab.replaceText(plain("#405060"));
    await eventually(() => tab.color(), "#405060");
  }
});

siteTest(
  "with no WebGL 2 there is a plain message, and the editor works",
  async ({ context, open }) => {
    await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const tab = await open();
    await tab.page.getByRole("alert").filter({ hasText: "needs WebGL 2" }).waitFor();
    await tab.replaceText("-- mine");
    const file = await tab.downloaded(() => tab.menu("File", "Download files"));
    assert.equal(file.bytes.toString(), "-- mine");
  },
);
