// The ways in which work leaves the page: a link, the desktop's files, one self-contained page, and
// the camera's motion for other programs.
import type { Viewer } from "../viewer";
import { MAX_LINK_LENGTH, encodeLink, pack } from "../work/archive";
import { type Project, baseName, slug, toBytes } from "../work/project";
import { download, fill, formatSize, h } from "./dom";
import { reportError, showDialog } from "./popups";

/** Longer links are cut short by some mail and chat programs. */
const COMFORTABLE_LINK_LENGTH = 8000;

export function downloadProject(project: Project): void {
  if (project.files.size > 1) download(`${slug(project)}.zip`, pack(project));
  else download(baseName(project.scene), toBytes(project.files.get(project.scene)!));
}

export async function downloadPage(project: Project, viewer: Viewer): Promise<void> {
  if (!viewer.engine) throw new Error("A page needs the viewer, which is not running.");
  viewer.flush();
  download(`${slug(project)}.html`, await viewer.engine.exportPage());
}

async function downloadMotion(
  project: Project,
  viewer: Viewer,
  extension: string,
  seconds: string,
) {
  const { engine } = viewer;
  if (!engine) throw new Error("An export needs the viewer, which is not running.");
  viewer.flush();
  const words = ["export", "-o", `.exported${extension}`, `--time=${seconds}`];
  const { written, errors } = await engine.command([...words, "--", engine.status.path]);
  if (!written[0]) throw new Error(errors.trim());
  download(slug(project) + extension, written[0].bytes);
}

function linkPart(project: Project): Node[] {
  const size = [...project.files.values()].reduce((total, { length }) => total + length, 0);
  // Compressing a large project takes seconds, and would not bring it under the limit.
  const code = size < 8 * MAX_LINK_LENGTH && encodeLink(project);
  if (!code || code.length > MAX_LINK_LENGTH)
    return [
      h(
        "p.problem-text",
        {},
        `At ${formatSize(size)}, this scene is too large for a link. Send it as a page.`,
      ),
    ];

  const value = `${location.href.split("#")[0]}#scene=${code}`;
  const field = h("input", {
    value,
    readonly: true,
    "aria-label": "Link",
    onfocus: () => field.select(),
  });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(value);
      fill(button, "Copied");
    } catch {
      fill(button, "Press Ctrl+C"); // A page that is served over plain HTTP has no clipboard.
    }
  };
  const button = h("button.primary", { onclick: () => void copy(), autofocus: true }, "Copy link");
  const warning = ` This one is ${formatSize(code.length)}, which some chat programs cut short.`;
  return [
    h(
      "p",
      {},
      "The link holds the whole scene, so nothing is uploaded.",
      code.length > COMFORTABLE_LINK_LENGTH && warning,
    ),
    h("div.row", {}, field, button),
  ];
}

export function showSharing(project: Project, viewer: Viewer): void {
  const exportButton = (label: string, save: () => Promise<void>) => {
    const onclick = () => {
      button.disabled = true;
      void save()
        .catch((error: unknown) => {
          dialog.close();
          reportError(error);
        })
        .finally(() => (button.disabled = false));
    };
    const button = h("button.filled", { onclick }, label);
    return button;
  };
  const page = exportButton("Export page", () => downloadPage(project, viewer));
  const seconds = h("input", {
    inputmode: "decimal",
    value: "10",
    "aria-label": "Seconds to play",
  });
  const motion = Object.entries({ glTF: ".glb", Blender: ".py", JSON: ".json" }).map(
    ([label, extension]) =>
      exportButton(label, () => downloadMotion(project, viewer, extension, seconds.value)),
  );
  const files = h("button.filled", { onclick: () => downloadProject(project) }, "Download files");
  const way = (title: string, text: string, button: Node) =>
    h("section.way", {}, h("div", {}, h("h3", {}, title), h("p", {}, text)), button);
  const dialog = showDialog(
    "Share",
    h("section", {}, h("h3", {}, "As a link"), ...linkPart(project)),
    way("As a page", "One HTML file that works offline, and can sit in an iframe.", page),
    way("As files", "The scene and all that it reads, for Vantage on the desktop.", files),
    h(
      "section.way.stacked",
      {},
      h("h3", {}, "For other programs"),
      h("p", {}, "The file as it stands, played with no input for this many seconds."),
      h("div.row", {}, seconds, ...motion),
    ),
  );
}
