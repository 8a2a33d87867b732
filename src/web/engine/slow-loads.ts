// Scripts share the page's thread with the editor, so a load gets under a second. One that needs
// more may be endless, or only slow. A Worker, which holds up nobody, tries it with the desktop's
// limit, and if it ends there, the page gives it the time that it needs.
import type { CommandResult, Status } from "./types";

const TIMED_OUT = "loading took longer";

// The limit in seconds while the last load was too long, so that each key typed is not held up.
const BRIEF_LIMIT = 0.1;

export class SlowLoads {
  private trial: AbortController | null = null;
  private brief = false;

  /** `allow` sets the limit in seconds, or with 0 the usual one. */
  constructor(
    private readonly loadInWorker: (signal: AbortSignal) => Promise<CommandResult>,
    private readonly allow: (seconds: number) => void,
  ) {}

  follow(status: Status): void {
    if (this.trial) return;
    if (status.error?.message.startsWith(TIMED_OUT)) void this.tryInWorker();
    else if (this.brief) this.reset();
  }

  noteEdit(): void {
    if (this.trial) this.endTrial(BRIEF_LIMIT);
  }

  reset(): void {
    if (this.trial || this.brief) this.endTrial(0);
  }

  private endTrial(limit: number): void {
    this.trial?.abort();
    this.trial = null;
    this.brief = limit > 0;
    this.allow(limit);
  }

  private async tryInWorker(): Promise<void> {
    this.trial = new AbortController();
    const started = performance.now();
    const result = await this.loadInWorker(this.trial.signal).catch(() => null);
    if (result && !result.errors.includes(TIMED_OUT))
      this.allow(1 + (2 * (performance.now() - started)) / 1000);
  }
}
