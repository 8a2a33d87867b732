// Runs one `vantage` command in a Worker, so that a slow one cannot hold up the page.
import { Runtime } from "./runtime";
import type { CommandResult, Files } from "./types";

export interface CommandJob {
  program: WebAssembly.Module;
  files: Files;
  words: string[];
}

async function run({ program, files, words }: CommandJob): Promise<CommandResult> {
  const result: CommandResult = { status: 1, output: "", errors: "", written: [] };
  try {
    const runtime = await Runtime.create({
      program,
      print: (line) => (result.output += `${line}\n`),
      printErr: (line) => (result.errors += `${line}\n`),
    });
    for (const [path, contents] of Object.entries(files)) runtime.writeFile(path, contents);
    result.status = runtime.main(words);
    result.written = runtime.takeWritten();
  } catch (error) {
    result.errors += `${String(error)}\n`;
  }
  return result;
}

onmessage = async (event: MessageEvent<CommandJob>) => postMessage(await run(event.data));
