// Usage: node tests/web/vantage.mjs ARGUMENT...
// Runs a command of the browser build, the very file that the site serves. It sees a copy of each
// file that an argument names.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const build = new URL("../../build-web/", import.meta.url);
const program = new WebAssembly.Module(fs.readFileSync(new URL("engine/vantage.wasm", build)));
const runtime = await createRequire(build)("./vantage.js")({
  instantiateWasm(imports, receive) {
    receive(new WebAssembly.Instance(program, imports));
    return {};
  },
});

const words = process.argv.slice(2);
for (const word of words) {
  if (!fs.statSync(word, { throwIfNoEntry: false })?.isFile()) continue;
  runtime.FS.mkdirTree(path.join("/", path.dirname(word)));
  runtime.FS.writeFile(word, fs.readFileSync(word));
}
const pointers = ["vantage", ...words].map((word) => runtime.allocateUTF8(word));
const array = runtime._malloc(4 * pointers.length);
runtime.HEAP32.set(pointers, array / 4);
process.exitCode = runtime._main(pointers.length, array);
