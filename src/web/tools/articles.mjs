// Typesets the course's Markdown, so that the site needs no parser for it or for TeX.
import katex from "katex";
import { Marked } from "marked";
import { siteAddress } from "./manual.mjs";

function mathematics(name, level, pattern) {
  return {
    name,
    level,
    start: (source) => source.search(level === "block" ? /^\$\$/m : /\$/),
    tokenizer(source) {
      const match = pattern.exec(source);
      return match ? { type: name, raw: match[0], tex: match[1] } : undefined;
    },
    renderer: ({ tex, raw }) => katex.renderToString(tex, { displayMode: raw.startsWith("$$") }),
  };
}

const markdown = new Marked({
  extensions: [
    mathematics("displayed", "inline", /^\$\$([^$]+)\$\$/),
    mathematics("formula", "inline", /^\$([^$]+)\$/),
    // Also as a block, so that a line of it that starts with a minus sign is not taken for a list.
    mathematics("equation", "block", /^\$\$([^$]+)\$\$ *(?:\n|$)/),
  ],
  renderer: {
    // The live scene stands in for the pictures.
    image: () => "",
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      const address = siteAddress(href)?.replace(/^\.\//, "");
      if (!address) return text;
      const target = address.startsWith("#") ? "_self" : "_blank";
      return `<a href="${encodeURI(address)}" target="${target}">${text}</a>`;
    },
  },
});

/** Throws on TeX that cannot be typeset. */
export function typeset(text) {
  return markdown.parse(text);
}
