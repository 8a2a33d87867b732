// The commands that the page runs in the background, each in a Worker of its own.
import { PROGRAM_FOLDER } from "./runtime";
import type { CheckResult, CommandResult } from "./types";
import type { CommandJob } from "./worker";

// As long as `vantage check` gives a scene.
const CHECK_SECONDS = 30;

export function runCommand(job: CommandJob, signal?: AbortSignal): Promise<CommandResult> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("worker.js", document.baseURI));
  return new Promise<CommandResult>((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<CommandResult>) => resolve(event.data);
    worker.onerror = () => reject(new Error("worker.js could not be loaded"));
    signal?.addEventListener("abort", () => reject(signal.reason as Error));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

type Workspace = Omit<CommandJob, "words">;

export async function checkScene(
  workspace: Workspace,
  scene: string,
  signal?: AbortSignal,
): Promise<CheckResult> {
  const stop = new AbortController();
  const overdue = new Error(`The tests had not finished after ${CHECK_SECONDS} s.`);
  const timer = setTimeout(() => stop.abort(overdue), 1000 * CHECK_SECONDS);
  signal?.addEventListener("abort", () => stop.abort(signal.reason));
  const job = { ...workspace, words: ["check", "--json", "--", scene] };
  const result = await runCommand(job, stop.signal).finally(() => clearTimeout(timer));
  if (!result.output) throw new Error(result.errors.trim());
  return (JSON.parse(result.output) as CheckResult[])[0];
}

export async function exportPage(
  { program, files }: Workspace,
  scene: string,
): Promise<Uint8Array> {
  const response = await fetch(new URL("player.html", document.baseURI));
  if (!response.ok) throw new Error(`player.html could not be loaded (${response.status})`);
  const player = new Uint8Array(await response.arrayBuffer());
  const result = await runCommand({
    program,
    files: { ...files, [`${PROGRAM_FOLDER}/player.html`]: player },
    words: ["export", "-o", ".exported.html", "--", scene],
  });
  if (!result.written[0]) throw new Error(result.errors.trim());
  return result.written[0].bytes;
}
