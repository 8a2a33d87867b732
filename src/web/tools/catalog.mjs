// Lists the shipped scenes and lessons for work/catalog.ts, and copies their files into the site.
import fs from "node:fs";
import path from "node:path";
import { typeset } from "./articles.mjs";

const STARTER = "examples/starter";

function filesBelow(folder, prefix = "") {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesBelow(path.join(folder, entry.name), `${prefix}${entry.name}/`)
        : prefix + entry.name,
    )
    .sort();
}

/** The scene, its take, and each file below its folder that it names, directly or through another. */
function filesOf(scene) {
  const folder = path.dirname(scene);
  const needed = new Set([path.basename(scene)]);
  const candidates = filesBelow(folder);
  for (const name of needed) {
    if (!/\.(lua|gltf|obj|mtl)$/.test(name)) continue;
    const text = fs.readFileSync(path.join(folder, name), "utf8").replace(/--.*/g, "");
    for (const other of candidates) {
      const named = other.endsWith(".lua")
        ? text.includes(`require("${other.slice(0, -4).replaceAll("/", ".")}")`)
        : text.includes(path.basename(other)) || other === name.replace(/\.lua$/, ".take");
      if (named) needed.add(other);
    }
  }
  return [...needed];
}

/** Without Markdown's and TeX's marks. */
function firstSentence(text) {
  const plain = text
    .replace(/\s+/g, " ")
    .replace(/[`*$\\]/g, "")
    .trim();
  return /^.{30,}?[.?!](?= |$)/.exec(plain)?.[0] ?? plain;
}

export function writeCatalog(root, site) {
  const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
  const exists = (file) => fs.existsSync(path.join(root, file));

  function sceneParts(id, pictureName) {
    const folder = `${path.posix.dirname(`scenes/${id}`)}/`;
    const files = filesOf(path.join(root, `scenes/${id}.lua`));
    for (const file of files)
      fs.cpSync(path.join(root, folder, file), path.join(site, folder, file));
    const picture = `pictures/${pictureName}.png`;
    return {
      folder,
      files,
      picture: exists(`docs/${picture}`) ? picture : undefined,
    };
  }

  function example(id) {
    const text = read(`scenes/${id}.lua`);
    const name = path.basename(id);
    const comment = /^(--.*\n)*/.exec(text)[0].replace(/^--/gm, "");
    const title = /^ {2}title = "(.*?)"|^scene { title = "(.*?)"/m.exec(text)?.slice(1).join("");
    return { id, title: title ?? name, summary: firstSentence(comment), ...sceneParts(id, name) };
  }

  /** A page with no scene of its own stands beside the starter. */
  function lesson(name) {
    const id = `lessons/${name}`;
    const hasScene = exists(`scenes/${id}.lua`);
    const hasArticle = exists(`docs/course/${name}.md`);
    const text = read(hasArticle ? `docs/course/${name}.md` : `scenes/${id}.lua`);
    const [, title, opening] = /^# (.*)\n+(?:(?:#|!\[).*\n+)*((?:.+\n)*)/m.exec(text);
    const parts = sceneParts(
      hasScene ? id : STARTER,
      hasScene ? `lesson-${name.slice(0, 2)}` : "starter",
    );
    const article = hasArticle ? `course/${name}.html` : undefined;
    if (article) {
      fs.mkdirSync(path.join(site, "course"), { recursive: true });
      fs.writeFileSync(path.join(site, article), typeset(text));
    }
    return { id, title, summary: firstSentence(opening), ...parts, article };
  }

  const examples = filesBelow(path.join(root, "scenes"))
    .filter(
      (file) =>
        /^(examples\/.*|[^/]*)\.lua$/.test(file) && /^scene\b/m.test(read(`scenes/${file}`)),
    )
    .map((file) => file.slice(0, -".lua".length));
  const lessons = ["scenes/lessons", "docs/course"]
    .flatMap((folder) => filesBelow(path.join(root, folder)))
    .flatMap((file) => /^(\d\d_\w+)\.(lua|md)$/.exec(file)?.[1] ?? []);
  return {
    examples: [...new Set([STARTER, ...examples])].map(example),
    lessons: [...new Set(lessons)].sort().map(lesson),
  };
}
