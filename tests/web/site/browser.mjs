// Serves the built site from a sub-folder with no special headers, and drives it in Chromium.
// VANTAGE_SITE names the site's folder, and CHROMIUM the browser if it is not `chromium` on PATH.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import zlib from "node:zlib";

export const require = createRequire(new URL("../../../src/web/", import.meta.url));

/** Generous, since it is only reached when a test fails. */
const PATIENCE_MS = 60_000;
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Repeats `read` until it gives `expected`: a value, a pattern for text, or a function that judges. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    try {
      if (expected instanceof RegExp) assert.match(value, expected);
      else if (typeof expected === "function")
        assert.ok(expected(value), `${JSON.stringify(value)} fails ${expected}`);
      else assert.deepEqual(value, expected);
      return value;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(50);
  }
}

/** The colour of one point of a page, as it is on screen. */
export async function pixel(page, x, y) {
  const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  const chunks = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at))
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      chunks.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  const row = zlib.inflateSync(Buffer.concat(chunks)); // A filter's number, then red, green and blue.
  return `#${row.subarray(1, 4).toString("hex")}`;
}

/** One tab of the playground. */
export class Tab {
  constructor(page) {
    this.page = page;
    this.canvas = page.locator("canvas");
    this.editor = page.getByRole("textbox", { name: "Source code" });
    this.problem = page.locator("#problem");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async ready() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.page.locator(".cm-editor").waitFor({ state: "attached" });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async menu(button, item) {
    await this.button(button).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  /** The lines that the editor has on screen. */
  async text() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async replaceText(text) {
    await this.editor.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async typeAtEnd(text) {
    await this.editor.press("Control+End");
    await this.page.keyboard.type(text);
  }

  /** The colour near the picture's top right corner, or at other shares of its width and height. */
  async color(across = 0.9, down = 0.3) {
    const { x, y, width, height } = await this.canvas.boundingBox();
    return pixel(this.page, Math.round(x + across * width), Math.round(y + down * height));
  }

  async output() {
    const output = this.page.locator(".output");
    if (!(await output.isVisible())) await this.button("Output").click();
    return output.textContent();
  }

  /** Holds a key in the picture. Output opens first, since a click on it would release the key. */
  async hold(key) {
    await this.output();
    await this.canvas.focus();
    await this.page.keyboard.down(key);
  }

  /** The numbers in the last line that the scene printed. */
  async printedNumbers() {
    return (
      (await this.output())
        .split("\n")
        .at(-1)
        .match(/-?\d[\d.]*/g) ?? []
    ).map(Number);
  }

  /** Drops files, given as text or bytes by name. */
  async drop(files) {
    const list = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]);
    const dataTransfer = await this.page.evaluateHandle((list) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of list) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, list);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** What the browser downloads in answer to an action. */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: await fs.readFile(await download.path()) };
  }
}

export async function startSite() {
  /** The gzipped size of each file that has been asked for. */
  const served = new Map();
  const server = http.createServer(async (request, response) => {
    const name = decodeURIComponent(request.url).slice(FOLDER.length) || "index.html";
    try {
      assert.ok(request.url.startsWith(FOLDER) && !name.includes(".."));
      const bytes = await fs.readFile(path.join(process.env.VANTAGE_SITE, name));
      if (!served.has(name)) served.set(name, zlib.gzipSync(bytes).length);
      response
        .writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" })
        .end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const browser = await require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });

  /** A visitor with empty storage. `faults` collects uncaught errors, and requests that fail or leave the site. */
  async function newVisitor(options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1000, height: 560 },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error().message));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(address))
        faults.push(request.url());
    });
    context.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    async function open(hash = "") {
      const page = await context.newPage();
      page.on("dialog", (dialog) => dialog.accept());
      await page.goto(new URL(hash, address).href);
      return new Tab(page);
    }
    return { context, faults, open };
  }

  /** The gzipped bytes that show a first visitor the picture, while the editor's file is held back. */
  async function firstPictureSize() {
    const { context, open } = await newVisitor();
    await context.route("**/editor-*.js", () => {});
    await (await open()).page.locator("#cover").waitFor({ state: "hidden" });
    await context.close();
    return [...served.values()].reduce((sum, size) => sum + size);
  }

  async function close() {
    await browser.close();
    server.close();
  }
  return { address, served, newVisitor, firstPictureSize, close };
}

/** A link to a scene of these files, of which the first is the scene. */
export function linkTo(files) {
  const entries = Object.entries(files).map(([name, data]) => [name, Buffer.from(data)]);
  return `#scene=${Buffer.from(require("fflate").zipSync(Object.fromEntries(entries))).toString("base64url")}`;
}
