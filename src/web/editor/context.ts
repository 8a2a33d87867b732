// What the API offers at a place in Lua source. The source is usually half typed, so this reads
// backwards from the cursor and does not parse.
import type { Api, ApiFunction, ApiOption, ApiType } from "../engine";

const COMMENT_OR_STRING =
  /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|\[(=*)\[[^]*?(?:\]\2\]|$)|(["'])(?:\\.|(?!\3).)*\3?/g;

export interface Place {
  /** The source up to the cursor, less the string that it is in, with comments and strings emptied. */
  code: string;
  inside: "code" | "comment" | "string";
  /** What has been typed of the string. */
  typed: string;
}

export function placeAfter(source: string): Place {
  const place: Omit<Place, "code"> = { inside: "code", typed: "" };
  // A character is added, so that a token that runs on past the cursor shows itself by taking it.
  const code = `${source}\0`.replace(COMMENT_OR_STRING, (token) => {
    if (!token.endsWith("\0")) return token.startsWith("--") ? " " : '""';
    place.inside = /^["']/.test(token) ? "string" : "comment";
    place.typed = token.slice(1, -1);
    return "";
  });
  return { ...place, code: code.replace(/\0$/, "") };
}

/** Matches the end of the code. Only its last part is searched, to keep a long file quick. */
export function ending(code: string, pattern: RegExp): (string | undefined)[] {
  return pattern.exec(code.slice(-200)) ?? [];
}

/** The innermost bracket or block that is still open. */
function innermost(code: string): { token: string; index: number } | undefined {
  const open = [];
  for (const match of code.matchAll(/[{}()]|\b(?:function|if|do|repeat|end|until)\b/g)) {
    if (/^([})]|end|until)$/.test(match[0])) open.pop();
    else open.push({ token: match[0], index: match.index });
  }
  return open.at(-1);
}

function findFunction(api: Api, name: string | undefined): ApiFunction | undefined {
  return api.functions.find((entry) => entry.name === name);
}

/** The function whose arguments the code ends among. */
export function enclosingCall(api: Api, code: string): ApiFunction | undefined {
  const open = innermost(code);
  if (open?.token !== "(") return undefined;
  return findFunction(api, ending(code.slice(0, open.index), /([\w.]+)\s*$/)[1]);
}

/** The options of the table that the code ends in, such as those of `fog` in `scene { fog = {`. */
export function enclosingOptions(api: Api, code: string): ApiOption[] {
  const open = innermost(code);
  if (open?.token !== "{") return [];
  const before = code.slice(0, open.index);
  const key = ending(before, /(\w+)\s*=\s*$/)[1];
  if (key) {
    const type = enclosingOptions(api, before).find((option) => option.name === key)?.type ?? "";
    const names = type.replace("Rotation", "Angles").match(/\w+/g) ?? [];
    return names.flatMap((name) => api.options[name] ?? []);
  }
  const stamped = ending(before, /\bstamp\(\s*(\w+)\s*,\s*$/)[1];
  const call =
    findFunction(api, stamped ?? ending(before, /([\w.]+)\s*$/)[1]) ?? enclosingCall(api, before);
  if (call) return api.options[call.options] ?? [];
  return ending(before, /[{,]\s*$/).length ? enclosingOptions(api, before) : [];
}

/** The names that the manual gives to the parameters of callbacks. */
const USUAL_NAMES: Record<string, string> = { cam: "Camera", cmd: "Command" };

/** The types that a name may have, judged by the call that it was last assigned from. */
export function typesOf(api: Api, code: string, name: string): ApiType[] {
  const assignments = code.matchAll(new RegExp(`\\b${name}\\s*=\\s*([\\w.]+)\\s*[({]`, "g"));
  const call = findFunction(api, [...assignments].at(-1)?.[1]);
  const result = call?.signature.match(/\): (\w+)\??$/)?.[1] ?? USUAL_NAMES[name];
  return api.types.filter((type) => type.name === result);
}
