// Typesets the course's Markdown, so that the site needs no parser for it or for TeX.
import katex from "katex";
import { Marked } from "marked";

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
    // Of the manual, the site has only the course.
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      const lesson = /(?:^|\/)(\d\d_\w+)\.(?:md|lua)/.exec(href)?.[1];
      if (lesson) return `<a href="#lesson=${lesson}">${text}</a>`;
      return /^https?:/.test(href) ? `<a href="${encodeURI(href)}">${text}</a>` : text;
    },
  },
});

/** Throws on TeX that cannot be typeset. */
export function typeset(text) {
  return markdown.parse(text);
}
