// Usage: node tools/serve.mjs SITE_FOLDER [PORT]
// Serves a folder to this computer only, and prints its address. With no port it finds a free one.
import * as esbuild from "esbuild";

const [servedir, port] = process.argv.slice(2);
const context = await esbuild.context({});
const server = await context.serve({ servedir, host: "127.0.0.1", port: port && Number(port) });
console.log(`http://localhost:${server.port}/`);
