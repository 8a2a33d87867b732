// Lua's grammar and colours, for the editor and for the listings in the course.
import { HighlightStyle, StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tags } from "@lezer/highlight";

export const luaLanguage = StreamLanguage.define({
  ...lua,
  token(stream, state) {
    const token = lua.token(stream, state);
    if (token !== "variable") return token;
    if (stream.match(/^\s*[({"]/, false)) return "variableName.function";
    const before = stream.string.slice(Math.max(0, stream.start - 40), stream.start);
    const isKey = stream.match(/^\s*=[^=]/, false) && /(^|[{,])\s*$/.test(before);
    return isKey && !/\b(local|for)\b[^{]*$/.test(before) ? "propertyName" : token;
  },
});

export const highlightStyle = HighlightStyle.define([
  { tag: tags.keyword, class: "lua-keyword" },
  { tag: tags.comment, class: "lua-comment" },
  { tag: tags.string, class: "lua-string" },
  { tag: tags.number, class: "lua-number" },
  { tag: tags.propertyName, class: "lua-key" },
  { tag: [tags.function(tags.variableName), tags.standard(tags.variableName)], class: "lua-call" },
]);
