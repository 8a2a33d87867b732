// Which lessons are done. Each has a key of its own, so two tabs cannot undo each other's ticks.
import { lessons } from "../work/catalog";
import { readItem } from "../work/store";

const key = (id: string) => `vantage/solved/${id}`;

export function isSolved(id: string): boolean {
  return readItem(key(id)) !== null;
}

/** Counts the numbered lessons, and not page 0, which teaches Lua. */
export function courseProgress(): { solved: number; total: number; summary: string } {
  const numbered = lessons.filter(({ id }) => !id.startsWith("lessons/00_"));
  const solved = numbered.filter(({ id }) => isSolved(id)).length;
  return { solved, total: numbered.length, summary: `${solved} of ${numbered.length} done` };
}

export function markSolved(id: string): void {
  try {
    localStorage.setItem(key(id), "");
  } catch {
    // With no storage there is no tick to keep. The verdict is still on screen.
  }
}
