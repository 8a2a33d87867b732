// Nothing typed is lost, and work moves in and out as files, links and pages.
import assert from "node:assert/strict";
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { eventually, linkTo, pixel, require } from "./browser.mjs";
import { GREEN_PNG, isGreen, plain, siteTest } from "./harness.mjs";

const LOOKING_AT_ORIGIN =
  'scene { camera = camera.fixed { eye = { 0, 1, 4 } }, background = "#102030" }\n';

async function ownScenes(tab) {
  await tab.button("Gallery").click();
  const names = await tab.page.locator(".own b").allTextContents();
  await tab.button("Close").click();
  return names.sort();
}

siteTest("two tabs keep a version each, through reloads", async ({ start, open }) => {
  const first = await start(plain("#102030"));
  await first.typeAtEnd("-- both");
  const second = await (await open()).ready();
  await first.typeAtEnd(" first");
  await second.typeAtEnd(" second");
  await Promise.all([first.reload(), second.reload()]);
  assert.match(await first.text(), /-- both first$/);
  assert.match(await second.text(), /-- both second$/);
  assert.deepEqual(await ownScenes(first), ["scene", "scene (copy)"]);
});

siteTest(
  "with storage full, work is flagged, lasts a reload, and is stored later",
  async ({ start, open }) => {
    const tab = await start(plain("#102030"));
    await tab.page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(`${key++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await tab.typeAtEnd("-- precious");
    await tab.button("Download them").waitFor();
    await tab.reload();
    assert.match(await tab.text(), /-- precious$/);

    await tab.page.evaluate(() => localStorage.clear());
    await tab.typeAtEnd("!");
    await tab.button("Download them").waitFor({ state: "hidden" });
    const later = await open();
    await eventually(() => later.text(), /-- precious!$/);
  },
);

siteTest("what is typed while the GL context is lost shows when it returns", async ({ start }) => {
  const tab = await start(plain("#102030"));
  await tab.canvas.evaluate((canvas) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await tab.replaceText(plain("#506070"));
  await eventually(() => tab.color(), "#506070");
});

siteTest("a dropped texture shows, is stored, and travels in a zip", async ({ start }) => {
  const text = `${LOOKING_AT_ORIGIN}-- é\n`.replaceAll("\n", "\r\n");
  const tab = await start(text);
  await tab.drop({ "green leaf.png": GREEN_PNG });
  await eventually(() => tab.color(0.5, 0.5), isGreen);
  await tab.reload();
  await eventually(() => tab.color(0.5, 0.5), isGreen);

  const zip = await tab.downloaded(() => tab.menu("File", "Download files"));
  const files = require("fflate").unzipSync(zip.bytes);
  assert.deepEqual(Buffer.from(files["green leaf.png"]), GREEN_PNG);
  assert.ok(Buffer.from(files["scene.lua"]).toString().startsWith(text));

  await tab.replaceText(plain("#102030"));
  await eventually(() => tab.color(0.5, 0.5), "#102030");
  await tab.page
    .locator("#upload")
    .setInputFiles({ name: zip.name, mimeType: "application/zip", buffer: zip.bytes });
  await eventually(() => tab.color(0.5, 0.5), isGreen);
  assert.equal((await ownScenes(tab)).length, 2);
});

siteTest(
  "a dropped model shows, and a dropped module spares the one that it replaces",
  async ({ start }) => {
    const tab = await start(LOOKING_AT_ORIGIN, { "parts.lua": "-- typed" });
    await tab.drop({ "wall.obj": "v -200 0 0\nv 200 0 0\nv 0 400 0\nf 1 2 3\n" });
    await eventually(() => tab.text(), /model { "wall.obj"/);
    await eventually(
      () => tab.color(0.5, 0.5),
      (color) => color !== "#102030",
    );
    assert.ok(await tab.problem.isHidden());

    await tab.drop({ "parts.lua": "-- dropped" });
    await eventually(() => tab.text(), "-- dropped");
    await tab.page.getByRole("tab", { name: "parts-old.lua" }).click();
    assert.equal(await tab.text(), "-- typed");
  },
);

siteTest("a link holds every file, and replaces nobody's work", async ({ start }) => {
  const tab = await start('scene { background = require("shade") }', {
    "shade.lua": 'return "#708090" -- 灰',
  });
  await tab.button("Share").click();
  const link = await tab.page.getByRole("textbox", { name: "Link" }).inputValue();
  await tab.button("Close").click();
  await tab.replaceText(plain("#102030"));

  await tab.page.goto(link);
  await eventually(() => tab.color(), "#708090");
  await tab.typeAtEnd(" -- theirs");
  await tab.page.goBack();
  await eventually(() => tab.text(), plain("#102030"));
  assert.equal((await ownScenes(tab)).length, 2);

  await tab.page.goto(link.slice(0, -20));
  await tab.page.getByText("This link is damaged").waitFor();
  assert.equal(await tab.text(), plain("#102030"));
});

siteTest("an exported page runs offline from a file, in an iframe", async ({ context, open }) => {
  const text = `-- </script><script>throw 1</script>\n${LOOKING_AT_ORIGIN}cube { size = 3, texture = "green.png" }`;
  const tab = await (await open(linkTo({ "scene.lua": text, "green.png": GREEN_PNG }))).ready();
  const exported = await tab.downloaded(() => tab.menu("File", "Export page"));
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), "vantage-"));
  try {
    await fs.writeFile(path.join(folder, exported.name), exported.bytes);
    await fs.writeFile(
      path.join(folder, "host.html"),
      `<iframe src="${exported.name}" width="400" height="300"></iframe>`,
    );
    await context.setOffline(true);
    await tab.page.goto(pathToFileURL(path.join(folder, "host.html")).href);
    await eventually(() => pixel(tab.page, 208, 150), isGreen);
  } finally {
    await fs.rm(folder, { recursive: true });
  }
});

siteTest("the camera's motion downloads as glTF and as JSON", async ({ open }) => {
  const tab = await (await open(linkTo({ "scene.lua": `${LOOKING_AT_ORIGIN}cube {}` }))).ready();
  await tab.button("Share").click();
  await tab.page.getByLabel("Seconds to play").fill("0.5");
  const glb = await tab.downloaded(() => tab.button("glTF").click());
  assert.equal(glb.bytes.toString("latin1", 0, 4), "glTF");
  const { frames } = JSON.parse((await tab.downloaded(() => tab.button("JSON").click())).bytes);
  assert.equal(frames.length, 31);
  assert.deepEqual(frames[30].eye, [0, 1, 4]);
});
