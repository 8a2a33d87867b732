// The script of an exported page: the viewer, with a row of buttons and no editor. The page holds
// the program and the scene, which src/app/commands/export_page.c writes.
import { type Engine, type Files, startEngine, type Status, type WrittenFile } from "../engine";

interface ExportedScene {
  scene: string;
  flags: string[];
  files: { names: string[]; base64: string }[];
}

const element = (id: string) => document.getElementById(id)!;

function decode(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

async function unzip(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new Blob([bytes as BlobPart])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A tuned scene, a take or a screenshot has nowhere else to go. */
function download({ path, bytes }: WrittenFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart]));
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.click();
  URL.revokeObjectURL(link.href);
}

function showStatus(status: Status): void {
  document.title = element("title").textContent = status.title;
  element("pause").ariaPressed = String(status.paused);
  element("outside_view").ariaPressed = String(status.outsideView);
}

function connectButtons(engine: Engine): void {
  for (const { request, keys, help } of engine.shortcuts().reverse()) {
    const button = document.getElementById(String(request));
    if (!button) continue;
    button.title = `${help} (${keys})`;
    button.onclick = () => {
      engine.request(request);
      engine.canvas.focus();
    };
  }
}

async function play(): Promise<void> {
  const { scene, flags, files: stored } = JSON.parse(element("scene").textContent) as ExportedScene;
  const files: Files = {};
  for (const { names, base64 } of stored) for (const name of names) files[name] = decode(base64);
  element("buttons").hidden = flags.includes("--no-ui");
  const engine = await startEngine({
    container: element("view"),
    wasm: await unzip(decode(element("program").textContent)),
    files,
    scene,
    flags,
    patient: true,
    onStatus: showStatus,
    onPrint: (line) => console.log(line),
    onWrite: download,
  });
  connectButtons(engine);
  if (window === window.top) engine.canvas.focus();
}

void play();
