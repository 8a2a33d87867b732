// Writes the manual's pages into the site's `manual` folder, with their pictures.
import fs from "node:fs";
import path from "node:path";
import { Marked } from "marked";

/** An anchor as GitHub makes it, since the pages link to each other's headings by those. */
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

/** Where a link of the manual leads on the site, or null for a file that is only in the repository. */
export function siteAddress(href) {
  if (/^(https?:|#)/.test(href)) return href;
  const lesson = /(?:^|\/)(\d\d_\w+)\.(?:md|lua)/.exec(href)?.[1];
  if (lesson) return `./#lesson=${lesson}`;
  const example = /^(?:\.\.\/)+scenes\/((?:examples\/)?\w+)\.lua$/.exec(href)?.[1];
  if (example) return `./#example=${example}`;
  const page = /^(?:\.\.\/)?([a-z-]+)\.md(#.*)?$/.exec(href);
  return page && `manual/${page[1]}.html${page[2] ?? ""}`;
}

const markdown = new Marked({
  renderer: {
    heading({ text, tokens, depth }) {
      return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      const address = siteAddress(href)?.replace(/^(?=\.\/|manual)/, "../");
      return address ? `<a href="${encodeURI(address)}">${text}</a>` : text;
    },
  },
  walkTokens(token) {
    if (token.type === "image") token.href = `../${token.href}`;
  },
});

export function writeManual(root, site) {
  // The README's tables give the pages and their order, and each table's header names a group.
  const readme = fs.readFileSync(path.join(root, "README.md"), "utf8");
  const rows = [...readme.matchAll(/^\| (?:\[(.*?)\]\(docs\/([a-z-]+)\.md\)|([\w ]+) \| \|$)/gm)];
  fs.mkdirSync(path.join(site, "manual"));
  fs.cpSync(path.join(root, "docs/pictures"), path.join(site, "pictures"), { recursive: true });
  for (const [, title, name] of rows.filter(([, , name]) => name)) {
    const links = rows.map(([, text, other, group]) =>
      group
        ? `<b>${group}</b>`
        : `<a href="${other}.html" aria-current="${other === name}">${text}</a>`,
    );
    const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Vantage</title>
<link rel="icon" href="../vantage.svg">
<link rel="stylesheet" href="../manual.css">
<nav><a href=".."><img src="../vantage.svg" alt="" width="28"> Vantage</a>${links.join("")}</nav>
<article>${markdown.parse(fs.readFileSync(path.join(root, `docs/${name}.md`), "utf8"))}</article>
</html>`;
    fs.writeFileSync(path.join(site, `manual/${name}.html`), html);
  }
}
