// The bar along the top: the gallery and course, the project's name, and the File and Share buttons.
import type { Viewer } from "../viewer";
import { STARTER, addressOf, fetchProject, findEntry } from "../work/catalog";
import { type Project, randomId } from "../work/project";
import type { Workspace } from "../work/workspace";
import { byId, fill, h } from "./dom";
import { showCourse, showScenes } from "./gallery";
import { labelledButton } from "./icons";
import { notify, reportError, showMenu } from "./popups";
import { downloadPage, downloadProject, showSharing } from "./sharing";
import type { Uploads } from "./uploads";

const openManual = () => open("manual/first-scene.html");

function copyOf(project: Project, name: string): Project {
  return { ...project, id: randomId(), revision: undefined, name, files: new Map(project.files) };
}

/** Opens a lesson as it was shipped. The attempt so far becomes a scene of its own. */
async function startLessonAgain(workspace: Workspace): Promise<void> {
  const attempt = workspace.project;
  const fresh = await fetchProject(findEntry(attempt.id)!);
  workspace.create(copyOf(attempt, `${attempt.name} (earlier attempt)`));
  workspace.open({ ...fresh, revision: attempt.revision });
  workspace.save();
  notify("Your earlier attempt is in the gallery.");
}

function showFileMenu(click: Event, workspace: Workspace, viewer: Viewer, uploads: Uploads): void {
  const { project } = workspace;
  const isEditedLesson = findEntry(project.id) && project.revision;
  const again = {
    label: "Start this lesson again",
    run: () => void startLessonAgain(workspace).catch(reportError),
  };
  showMenu(click, [
    { label: "New scene", run: () => location.assign(addressOf(findEntry(STARTER)!)) },
    {
      label: "Make a copy",
      run: () => workspace.create(copyOf(project, `${project.name} (copy)`)),
    },
    ...(isEditedLesson ? [again] : []),
    null,
    { label: "Upload files…", run: () => uploads.choose() },
    {
      label: "Download files",
      hint: project.files.size > 1 ? ".zip" : ".lua",
      run: () => downloadProject(project),
    },
    {
      label: "Export page",
      hint: ".html",
      run: () => void downloadPage(project, viewer).catch(reportError),
    },
    null,
    { label: "Manual", run: openManual },
    { label: "Licences", run: () => open("THIRD-PARTY.txt") },
  ]);
}

export function makeHeader(workspace: Workspace, viewer: Viewer, uploads: Uploads): void {
  const rename = () => workspace.update({ name: name.value.trim() || workspace.project.name });
  const name = h("input.name", {
    "aria-label": "Scene name",
    maxlength: "80",
    spellcheck: "false",
    onchange: rename,
  });
  const stored = h("span.stored", { role: "status" });
  const share = labelledButton("link", "Share", () => showSharing(workspace.project, viewer));
  share.classList.add("primary");
  const manual = labelledButton("help", "Manual", openManual);
  manual.classList.add("minor");
  byId("header").append(
    labelledButton("gallery", "Gallery", () => showScenes(workspace)),
    labelledButton("course", "Course", () => showCourse(workspace)),
    manual,
    h("div.title", {}, name, stored),
    labelledButton("file", "File", (click) => showFileMenu(click, workspace, viewer, uploads)),
    share,
  );

  const downloadUnstored = () => workspace.unstored.forEach(downloadProject);
  fill(
    byId("storage-warning"),
    h(
      "span",
      {},
      "This browser’s storage is full or blocked, so your changes last only while this tab is open.",
    ),
    h("button.filled", { onclick: downloadUnstored }, "Download them"),
  );

  workspace.stateChanged.on(() => {
    const { project, unstored } = workspace;
    if (document.activeElement !== name) name.value = project.name;
    document.title = `${project.name} · Vantage`;
    stored.textContent = unstored.has(project.id)
      ? "Not stored"
      : project.revision
        ? "Saved in this browser"
        : "";
    byId("storage-warning").hidden = unstored.size === 0;
  });
  workspace.forked.on(() =>
    notify(
      "Another tab has changed this scene, so yours is saved as a copy. Both are in the gallery.",
    ),
  );
}
