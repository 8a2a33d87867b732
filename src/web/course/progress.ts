// Which lessons are done. Each has a key of its own, so two tabs cannot undo each other's ticks.
import { readItem } from "../work/store";

const key = (id: string) => `vantage/solved/${id}`;

export function isSolved(id: string): boolean {
  return readItem(key(id)) !== null;
}

export function markSolved(id: string): void {
  try {
    localStorage.setItem(key(id), "");
  } catch {
    // With no storage there is no tick to keep. The verdict is still on screen.
  }
}
