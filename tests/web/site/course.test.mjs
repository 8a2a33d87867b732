// A lesson, as a student does it.
import assert from "node:assert/strict";
import { PHONE, eventually } from "./browser.mjs";
import { siteTest } from "./harness.mjs";

const ANSWER = `if right:length() < 0.5 then
  right = forward:cross(math.abs(forward.x) < 0.9 and vec3(1, 0, 0) or UP):normalized()
end
`;

siteTest(
  "a lesson has its article and hints, and keeps its answer and its tick",
  async ({ open }) => {
    const tab = await (await open("#lesson=03_look_at")).ready();
    await tab.button("Pause").click();
    const article = tab.page.locator("article");
    await article.locator(".katex-display").first().waitFor();
    assert.doesNotMatch(await article.innerText(), /\$/);

    const hints = article.locator("summary:visible");
    assert.deepEqual(await hints.allTextContents(), ["Hint 1"]);
    await hints.click();
    await eventually(() => hints.allTextContents(), ["Hint 1", "Hint 2"]);

    const verdict = tab.page.locator("#lesson footer");
    await eventually(() => verdict.textContent(), /^Not solved yet/);
    await tab.editor.focus(); // The cursor starts at the exercise.
    await tab.page.keyboard.insertText(ANSWER);
    await eventually(() => verdict.textContent(), /^Solved/);

    await verdict.getByRole("link", { name: "Next lesson" }).click();
    await eventually(
      () => article.locator("h1").allTextContents(),
      ([title]) => /^4\./.test(title),
    );
    await tab.reload();
    await eventually(() => tab.page.locator(".marks").textContent(), "1 of 24 done");
    await tab.button("Course").click();
    assert.equal(await tab.page.locator(".course-progress b").textContent(), "1 of 24 done");
    const ticked = tab.page.locator(".card", {
      has: tab.page.getByRole("img", { name: "Solved" }),
    });
    assert.match(await ticked.textContent(), /^3\./);
    await ticked.click();
    await eventually(() => tab.text(), /math\.abs\(forward\.x\)/);

    await tab.menu("File", "Start this lesson again");
    await eventually(() => verdict.textContent(), /^Not solved yet/);
    await tab.button("Gallery").click();
    await tab.page.getByRole("button", { name: /^3\..*earlier attempt/ }).click();
    await eventually(() => tab.text(), /math\.abs\(forward\.x\)/);
  },
);

siteTest(
  "on a phone the stick keeps off the title of a low pane",
  async ({ open }) => {
    const tab = await (await open("#lesson=10_walk_and_fly")).ready();
    const canvas = await tab.canvas.boundingBox();
    // The outside view fills the lower row, and has its title and its slider in its left half.
    await eventually(
      () => tab.page.locator(".vantage-stick").boundingBox(),
      (stick) => stick?.x > canvas.x + canvas.width / 2,
    );
  },
  PHONE,
);
