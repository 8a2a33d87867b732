// Usage: VANTAGE_SITE=build-web/site node tests/web/site/picture.mjs FILE.png
// Takes the manual's picture of the playground.
import { startSite } from "./browser.mjs";

const site = await startSite();
const { open } = await site.newVisitor({ viewport: { width: 1440, height: 800 } });
const tab = await (await open()).ready();
await tab.button("Sliders").click();
await tab.editor.press("Control+Home");
await tab.page.locator(".cm-line").getByText("smoothing", { exact: true }).hover();
await tab.page.locator(".cm-tooltip-hover").waitFor();
await tab.page.screenshot({ path: process.argv[2] });
await site.close();
