// The script of an exported page: the viewer, with a row of buttons and no editor. The page holds
// the program and the scene, which src/app/commands/export_page.c writes.
import { type Engine, type Files, startEngine, type Status } from "../engine";
import { byId, download } from "../ui/dom";
import { baseName } from "../work/project";

interface ExportedScene {
  scene: string;
  flags: string[];
  files: { names: string[]; base64: string }[];
}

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

function showStatus(status: Status): void {
  document.title = byId("title").textContent = status.title;
  byId("pause").ariaPressed = String(status.paused);
  byId("outside_view").ariaPressed = String(status.outsideView);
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
  const { scene, flags, files: stored } = JSON.parse(byId("scene").textContent) as ExportedScene;
  const files: Files = {};
  for (const { names, base64 } of stored) for (const name of names) files[name] = decode(base64);
  byId("buttons").hidden = flags.includes("--no-ui");
  const engine = await startEngine({
    container: byId("view"),
    wasm: await unzip(decode(byId("program").textContent)),
    files,
    scene,
    flags,
    patient: true,
    onStatus: showStatus,
    onPrint: (line) => console.log(line),
    // A tuned scene, a take or a screenshot has nowhere else to go.
    onWrite: ({ path, bytes }) => download(baseName(path), bytes),
  });
  connectButtons(engine);
  if (window === window.top) engine.canvas.focus();
}

void play();
