// A lesson's article, beside its scene. The page loads this file when the first lesson opens.
import { highlightCode } from "@lezer/highlight";
import { highlightStyle, luaLanguage } from "../editor/language";
import type { Status } from "../engine";
import type { Viewer } from "../viewer";
import { byId, fill, h } from "../ui/dom";
import { showCourse } from "../ui/gallery";
import { icon, iconButton } from "../ui/icons";
import { reportError } from "../ui/popups";
import {
  type CatalogEntry,
  addressOf,
  fetchFile,
  findEntry,
  lessons,
  neighbour,
} from "../work/catalog";
import { toText } from "../work/project";
import type { Workspace } from "../work/workspace";
import { courseProgress, isSolved, markSolved } from "./progress";

function highlight(listing: Element): void {
  const code = listing.textContent;
  listing.replaceChildren();
  const put = (text: string, style: string) => listing.append(h("span", { class: style }, text));
  highlightCode(code, luaLanguage.parser.parse(code), highlightStyle, put, () =>
    listing.append("\n"),
  );
}

/** Each hint appears only once the one before it has been opened. */
function revealHintsInTurn(article: Element): void {
  const hints = [...article.querySelectorAll("details")];
  hints.forEach((hint, i) => {
    hint.hidden = i > 0;
    hint.addEventListener("toggle", () => hints[i + 1]?.removeAttribute("hidden"));
  });
}

export class Article {
  private lesson: CatalogEntry | undefined;
  private exercise: Status["exercise"] | undefined;
  private readonly navigation = h("nav");
  private readonly text = h("article");
  private readonly verdict = h("footer", { role: "status", hidden: true });

  constructor(
    private readonly workspace: Workspace,
    viewer: Viewer,
  ) {
    document.head.append(h("link", { rel: "stylesheet", href: "course.css" }));
    fill(byId("lesson"), this.navigation, this.text, this.verdict);
    workspace.opened.on(() => this.open());
    viewer.statusChanged.on((status) => this.judge(status));
    this.open();
    if (viewer.status) this.judge(viewer.status);
  }

  private open(): void {
    const lesson = findEntry(this.workspace.project.origin);
    this.lesson = lesson?.article ? lesson : undefined;
    this.exercise = undefined;
    this.verdict.hidden = true;
    if (!this.lesson) return;
    this.drawNavigation(this.lesson);
    this.load(this.lesson).catch(reportError);
  }

  private async load(lesson: CatalogEntry): Promise<void> {
    fill(this.text);
    const html = toText(await fetchFile(lesson.article!));
    if (lesson !== this.lesson) return;
    this.text.innerHTML = html; // Written by tools/articles.mjs from the project's own pages.
    this.text.querySelectorAll("code.language-lua").forEach(highlight);
    revealHintsInTurn(this.text);
    this.text.append(this.nextLink(lesson) ?? "");
    this.text.scrollTop = 0;
  }

  /** A page with no exercise is done when its reader moves on. */
  private nextLink(lesson: CatalogEntry, label?: string): HTMLElement | undefined {
    const next = neighbour(lesson.id, 1);
    const onclick = () => this.exercise?.state === "none" && markSolved(lesson.id);
    return (
      next &&
      h("a.next", { href: addressOf(next), onclick }, label ?? `Next: ${next.title}`, icon("right"))
    );
  }

  private drawNavigation(lesson: CatalogEntry): void {
    const arrow = (step: number) => {
      const other = neighbour(lesson.id, step);
      const go = () => location.assign(addressOf(other!));
      const button =
        step < 0
          ? iconButton("left", "Previous lesson", go)
          : iconButton("right", "Next lesson", go);
      button.disabled = !other;
      return button;
    };
    const marks = lessons.map((other) => {
      const mark = h("i", { "aria-current": String(other === lesson) });
      mark.classList.toggle("solved", isSolved(other.id));
      return mark;
    });
    const all = h(
      "button.marks",
      { title: "All lessons", onclick: () => showCourse(this.workspace) },
      h("span", {}, ...marks),
      courseProgress().summary,
    );
    fill(this.navigation, arrow(-1), all, arrow(1));
  }

  private judge({ exercise, error }: Status): void {
    const { lesson } = this;
    if (!lesson || error || exercise.state === "checking") return;
    if (JSON.stringify(exercise) === JSON.stringify(this.exercise)) return;
    this.exercise = exercise;
    this.verdict.hidden = exercise.state === "none";
    this.verdict.dataset.state = exercise.state;
    if (exercise.state === "solved") {
      markSolved(lesson.id);
      this.drawNavigation(lesson);
      fill(this.verdict, h("b", {}, icon("check"), "Solved"), this.nextLink(lesson, "Next lesson"));
    } else {
      const summary = h("summary", {}, h("b", {}, "Not solved yet"), " ", exercise.failedCase);
      const open = this.verdict.querySelector("details")?.open ?? innerWidth >= 900;
      fill(this.verdict, h("details", { open }, summary, h("p", {}, exercise.reason)));
    }
  }
}
