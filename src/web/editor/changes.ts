// Turns a rewritten file into small edits, so that the cursor and the undo history keep their places.
import { ChangeSet, type Text } from "@codemirror/state";

function differingPart(before: string, after: string, offset: number) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const insert = after.slice(head, after.length - tail);
  return { from: offset + head, to: offset + before.length - tail, insert };
}

/** One edit for each changed line, or a single edit if lines came or went. */
export function changesBetween(before: Text, after: Text): ChangeSet {
  if (before.lines !== after.lines)
    return ChangeSet.of(differingPart(before.toString(), after.toString(), 0), before.length);
  const edits = Array.from({ length: before.lines }, (_, i) => {
    const line = before.line(i + 1);
    return differingPart(line.text, after.line(i + 1).text, line.from);
  });
  return ChangeSet.of(edits, before.length);
}
