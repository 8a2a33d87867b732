// Opens what the address names: #example=ID, #lesson=NAME or #scene=LINK. With none of these it
// opens the project of this history entry, or else the one that was changed last.
import { decodeLink } from "./archive";
import { STARTER, fetchProject, findEntry } from "./catalog";
import { projectFromFiles } from "./incoming";
import type { Project } from "./project";
import { listProjects } from "./store";
import type { HistoryState, Workspace } from "./workspace";

async function fromCatalog(workspace: Workspace, id: string): Promise<Project> {
  const entry = findEntry(id);
  if (!entry) throw new Error(`This site has no scene called “${id}”.`);
  return (await workspace.find(id)) ?? (await fetchProject(entry));
}

function fromLink(link: string): Project {
  try {
    const files = decodeLink(link);
    const [scene] = files.keys();
    return projectFromFiles(files, scene);
  } catch {
    throw new Error("This link is damaged. It may have been cut short when it was sent.");
  }
}

async function fromAddress(workspace: Workspace): Promise<Project | null> {
  const id = (history.state as HistoryState | null)?.id;
  const own = id && (await workspace.find(id));
  if (own) return own;
  const [, kind, value] = /^#(example|lesson|scene)=(.*)/s.exec(location.hash) ?? [];
  if (kind === "scene") return fromLink(value);
  if (kind) return fromCatalog(workspace, kind === "lesson" ? `lessons/${value}` : value);
  return null;
}

async function latest(workspace: Workspace): Promise<Project> {
  const [newest] = listProjects();
  return (newest && (await workspace.find(newest.id))) ?? fromCatalog(workspace, STARTER);
}

/** Resolves when the first project is open. */
export function startRouter(workspace: Workspace, report: (error: unknown) => void): Promise<void> {
  let visits = 0;
  async function route() {
    const visit = ++visits;
    const project = await fromAddress(workspace).catch((error: unknown) => {
      report(error);
      history.replaceState(null, "", location.pathname + location.search);
      return workspace.project;
    });
    const chosen = project ?? (await latest(workspace));
    if (visit === visits) workspace.open(chosen);
  }
  addEventListener("popstate", () => void route().catch(report));
  return route();
}
