// Completion and hover help, from the engine's descriptor tables.
import type { Completion, CompletionContext } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Api, ApiFunction, ApiOption, ApiType } from "../engine";
import { h } from "../ui/dom";
import { enclosingCall, enclosingOptions, ending, placeAfter, typesOf } from "./context";
import { luaLanguage } from "./language";

interface Entry extends Completion {
  info?: () => HTMLElement;
}

const KEYWORDS = `and break do else elseif end false for function if in local nil not or repeat
  return then true until while`;
const LUA_LIBRARY: Record<string, string> = {
  "": "assert error ipairs math pairs pcall print select string table tonumber tostring type",
  math: "abs acos asin atan ceil cos deg exp floor huge log max min pi rad random sin sqrt tan",
  string: "find format gmatch gsub len lower match rep sub upper",
  table: "concat insert move remove sort unpack",
};

function plain(labels: string | string[], type: string): Entry[] {
  return (typeof labels === "string" ? labels.split(/\s+/) : labels).map((label) => ({
    label,
    type,
  }));
}

function card(name: string, type: string, help: string, facts: string[] = []): HTMLElement {
  const text = help.split("`").map((part, i) => (i % 2 ? h("code", {}, part) : part));
  return h(
    "div.api-card",
    {},
    h("div.api-signature", {}, h("b", {}, name), type),
    h("p", {}, ...text),
    facts.length > 0 && h("p.api-facts", {}, facts.join(" · ")),
  );
}

function functionEntry(entry: ApiFunction, label = entry.name): Entry {
  return { label, type: "function", info: () => card(entry.name, entry.signature, entry.help) };
}

function optionEntry(option: ApiOption): Entry {
  const facts = [
    option.required && "Required",
    option.default && `Default: ${option.default.replaceAll("`", "")}`,
    option.range && `Range: ${option.range}`,
    option.unit && `Unit: ${option.unit}`,
  ].filter((fact): fact is string => Boolean(fact));
  const info = () => card(option.name, `: ${option.type}`, option.help, facts);
  return { label: option.name, type: "property", detail: option.unit, info };
}

function fieldEntries(api: Api, type: ApiType): Entry[] {
  const fields = type.fields.map(({ name, type, help }): Entry => {
    return { label: name, type: "property", info: () => card(name, `: ${type}`, help) };
  });
  return [...fields, ...(api.options[type.options] ?? []).map(optionEntry)];
}

function memberEntries(api: Api, code: string, owner: string, separator: string): Entry[] {
  const known = owner ? typesOf(api, code, owner) : [];
  if (separator === ":")
    return (known.length ? known : api.types).flatMap((type) =>
      type.methods.map((method) => ({ ...functionEntry(method), detail: type.name })),
    );
  if (owner && Object.hasOwn(LUA_LIBRARY, owner)) return plain(LUA_LIBRARY[owner], "function");
  const library = api.functions.filter((entry) => entry.name.startsWith(`${owner}.`));
  return library.length
    ? library.map((entry) => functionEntry(entry, entry.name.slice(owner.length + 1)))
    : known.flatMap((type) => fieldEntries(api, type));
}

/** What a word may be, given the code before it. */
function wordEntries(api: Api, code: string): Entry[] {
  const [, owner, separator] = ending(code, /(\w*)((?<!\.)\.|:)$/);
  if (separator) return memberEntries(api, code, owner ?? "", separator);
  const options = ending(code, /[{,;]\s*$/).length ? enclosingOptions(api, code) : [];
  if (options.length)
    return options.map((option) => ({ ...optionEntry(option), apply: `${option.name} = ` }));

  const globals = api.functions.map((entry) => functionEntry(entry));
  const taken = new Set(globals.map((entry) => entry.label));
  const declarations = code.matchAll(/\b(?:local(?: function)?|for|function[\w.: ]*\()([\w, ]+)/g);
  const locals = [...declarations].flatMap(
    ([, names]) => names.split(/ in\b/)[0].match(/\w+/g) ?? [],
  );
  return [
    ...plain(
      [...new Set(locals)].filter((name) => !taken.has(name)),
      "variable",
    ),
    ...globals,
    ...plain(LUA_LIBRARY[""], "function").filter((entry) => !taken.has(entry.label)),
    ...plain(KEYWORDS, "keyword"),
  ];
}

/** What a string may hold, given the code before its opening quote. */
function stringEntries(api: Api, code: string, paths: string[]): Entry[] {
  if (ending(code, /\brequire\s*\(?\s*$/).length) {
    const own = paths.flatMap((path) => /^(.*)\.lua$/.exec(path)?.[1].replaceAll("/", ".") ?? []);
    return plain([...api.modules, ...own], "namespace");
  }
  const key = ending(code, /(\w+)\s*=\s*$/)[1];
  const option = enclosingOptions(api, code).find((option) => option.name === key);
  const type = option?.type ?? enclosingCall(api, code)?.signature ?? "";
  if (option?.choices.length) return plain(option.choices, "enum");
  if (/\bKey\b/.test(type)) return plain(api.keys, "enum");
  if (/\bColor\b/.test(type)) return plain(api.colors, "color");
  const wantsFile = /Texture|file/.test(`${key} ${type}`) || ending(code, /\bmodel\s*{\s*$/).length;
  return wantsFile
    ? plain(
        paths.filter((path) => !path.endsWith(".lua")),
        "text",
      )
    : [];
}

/** `api` gives null until the engine has started. `paths` gives the project's files. */
export function apiHelp(api: () => Api | null, paths: () => string[]): Extension {
  function complete(context: CompletionContext) {
    const tables = api();
    const { code, inside, typed } = placeAfter(context.state.sliceDoc(0, context.pos));
    if (!tables || inside === "comment") return null;
    if (inside === "string") {
      const options = stringEntries(tables, code, paths());
      return { from: context.pos - typed.length, options, validFor: /^[\w./-]*$/ };
    }
    const word = ending(code, /\w*$/)[0] ?? "";
    const before = code.slice(0, code.length - word.length);
    const isNewName = ending(before, /\b(local|function|for)\s+$/).length > 0;
    const isWanted = word || context.explicit || ending(before, /[A-Za-z_)]\w*[.:]$/).length;
    if (/^\d/.test(word) || isNewName || !isWanted) return null;
    const options = wordEntries(tables, before);
    // The list closes on a whole word, so that Enter after `end` starts a new line.
    const isWhole = (text: string) => options.some(({ label, apply }) => label === text && !apply);
    if (isWhole(word) && !context.explicit) return null;
    const validFor = (text: string) => /^\w*$/.test(text) && !isWhole(text);
    return { from: context.pos - word.length, options, validFor };
  }

  const hover = hoverTooltip(({ state }, position) => {
    const tables = api();
    const range = state.wordAt(position);
    if (!tables || !range) return null;
    const { code, inside } = placeAfter(state.sliceDoc(0, range.from));
    if (inside !== "code") return null;
    const word = state.sliceDoc(range.from, range.to);
    const member = /^\.\w+/.exec(state.sliceDoc(range.to, range.to + 40))?.[0] ?? "";
    const info = wordEntries(tables, code).find(
      (entry) => entry.info && (entry.label === word || entry.label === word + member),
    )?.info;
    return info
      ? { pos: range.from, end: range.to, above: true, create: () => ({ dom: info() }) }
      : null;
  });

  return [luaLanguage.data.of({ autocomplete: complete }), hover];
}
