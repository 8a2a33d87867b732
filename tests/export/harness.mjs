// Runs programs in a temporary folder, which is removed when the tests end.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));
export const VANTAGE = here("../../build/vantage");

const folder = mkdtempSync(join(tmpdir(), "vantage-export-"));
process.chdir(folder);
process.env.PWD = folder; // Blender resolves paths by this.
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Returns the standard output of a program that must succeed. */
export function run(program, ...words) {
  const result = spawnSync(program, words, { maxBuffer: 1 << 28 });
  assert.equal(result.status, 0, `${result.error ?? ""}${result.stdout}${result.stderr}`);
  return result.stdout;
}

export const vantage = (...words) => run(VANTAGE, ...words);
export const readJson = (name) => JSON.parse(readFileSync(name, "utf8"));

/** Every frame of a picture or a film, as RGBA bytes. */
export function decode(name, ...flags) {
  const output = ["-f", "rawvideo", "-pix_fmt", "rgba", "-"];
  return run("ffmpeg", "-loglevel", "error", ...flags, "-i", `file:${name}`, ...output);
}

export function meanGap(a, b) {
  assert.equal(a.length, b.length);
  return a.reduce((sum, byte, i) => sum + Math.abs(byte - b[i]), 0) / a.length;
}

export function assertNear(actual, expected, tolerance) {
  const gaps = [actual].flat().map((part, i) => Math.abs(part - [expected].flat()[i]));
  assert.ok(Math.max(...gaps) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}
