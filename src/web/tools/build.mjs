// Usage: node tools/build.mjs BUILD_FOLDER SITE_FOLDER
// Writes the static site, around the engine that a web build has made.
import * as esbuild from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { writeCatalog } from "./catalog.mjs";
import { writeManual } from "./manual.mjs";

const source = fileURLToPath(new URL("..", import.meta.url));
const root = path.join(source, "../..");
const [build, site] = process.argv.slice(2).map((folder) => path.resolve(folder));

const catalogModule = {
  name: "catalog",
  setup(builder) {
    builder.onResolve({ filter: /^site:catalog$/ }, ({ path }) => ({ path, namespace: "site" }));
    builder.onLoad({ filter: /./, namespace: "site" }, () => ({
      contents: JSON.stringify(writeCatalog(root, site)),
      loader: "json",
    }));
  },
};

// Every browser with WebGL 2 reads WOFF2, so KaTeX's other font files are left out.
const onlyWoff2 = {
  name: "woff2",
  setup(builder) {
    builder.onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
      contents: fs
        .readFileSync(path, "utf8")
        .replace(/, url\([^)]*\.(woff|ttf)\) format\([^)]*\)/g, ""),
      loader: "css",
    }));
  },
};

/** The licences of the packages that the site holds parts of. */
function licences(inputs) {
  const folders = inputs.flatMap(
    (input) => /node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const file = fs
      .readdirSync(path.join(source, folder))
      .find((name) => /^licen[cs]e/i.test(name));
    const text = fs.readFileSync(path.join(source, folder, file), "utf8");
    return `\n\n==== ${folder.slice("node_modules/".length)} ====\n\n${text}`;
  });
}

fs.mkdirSync(site, { recursive: true });
const { metafile } = await esbuild.build({
  absWorkingDir: source,
  entryPoints: {
    main: "main.ts",
    site: "style/site.css",
    course: "course/course.css",
    manual: "style/manual.css",
  },
  outdir: site,
  assetNames: "fonts/[name]",
  alias: { "vantage-runtime": path.join(build, "vantage.js") },
  loader: { ".woff2": "file" },
  plugins: [catalogModule, onlyWoff2],
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
});

writeManual(root, site);
fs.cpSync(path.join(build, "engine"), site, { recursive: true });
fs.cpSync(path.join(source, "index.html"), path.join(site, "index.html"));
fs.cpSync(path.join(root, "scripts/packaging/vantage.svg"), path.join(site, "vantage.svg"));

const notices = [path.join(root, "LICENSE"), path.join(build, "THIRD-PARTY.txt")].map((file) =>
  fs.readFileSync(file, "utf8"),
);
fs.writeFileSync(
  path.join(site, "THIRD-PARTY.txt"),
  [notices.join("\n\n"), ...licences(Object.keys(metafile.inputs))].join(""),
);
