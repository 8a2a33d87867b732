// Under the editor: the current error, the exercise's verdict, what the scene prints, and its tests.
import type { CheckResult, SceneError, Status } from "../engine";
import type { Viewer } from "../viewer";
import type { Workspace } from "../work/workspace";
import { byId, fill, h } from "./dom";
import { icon, iconButton } from "./icons";

const MAX_OUTPUT_LINES = 300;

export class Drawer {
  private readonly output = h("div.output", { role: "log" });
  private readonly tests = h("div.tests");
  private readonly buttons = new Map<HTMLElement, HTMLElement>([
    [this.output, h("button", { onclick: () => this.toggle(this.output) }, "Output")],
    [this.tests, h("button", { onclick: () => this.toggle(this.tests) }, "Camera tests")],
  ]);
  private readonly verdict = h("span.verdict", { role: "status" });
  private readonly close = iconButton("down", "Close the drawer", () => this.toggle(null));
  private page: HTMLElement | null = null;
  private lines: string[] = [];
  private outputTimer = 0;
  private testRun = new AbortController();

  constructor(
    workspace: Workspace,
    private readonly viewer: Viewer,
    private readonly goTo: (error: SceneError) => void,
  ) {
    fill(byId("drawer-bar"), ...this.buttons.values(), h("span.spacer"), this.verdict, this.close);
    viewer.printed.on((line) => this.print(line));
    viewer.statusChanged.on(({ exercise }) => this.showVerdict(exercise));
    workspace.opened.on(() => {
      this.clearOutput();
      this.toggle(null);
    });
    workspace.fileChanged.on(() => {
      this.clearOutput();
      this.tests.classList.add("stale");
    });
  }

  showError(error: SceneError | null): void {
    const bar = byId("problem");
    bar.hidden = !error;
    if (!error) return;
    const place = error.line ? `${error.file}:${error.line}` : error.file;
    fill(bar, h("b", {}, place), " ", error.message);
    bar.onclick = () => this.goTo(error);
  }

  private showVerdict({ state }: Status["exercise"]): void {
    const words = {
      none: "",
      checking: "Checking…",
      unsolved: "Exercise not solved yet",
      solved: "Exercise solved",
    };
    this.verdict.dataset.state = state;
    fill(this.verdict, state === "solved" && icon("check"), words[state]);
  }

  private toggle(page: HTMLElement | null): void {
    this.page = page === this.page ? null : page;
    fill(byId("drawer"), this.page);
    byId("drawer").hidden = this.close.hidden = !this.page;
    for (const [its, button] of this.buttons) button.ariaPressed = String(its === this.page);
    this.testRun.abort();
    if (this.page === this.tests) void this.runTests();
    if (this.page === this.output) this.drawOutput();
  }

  /** A scene may print on every frame, so the page follows ten times a second. */
  private print(line: string): void {
    if (this.lines.push(line) > MAX_OUTPUT_LINES) this.lines.shift();
    this.outputTimer ||= setTimeout(() => this.drawOutput(), 100);
  }

  private clearOutput(): void {
    this.lines = [];
    this.drawOutput();
  }

  private drawOutput(): void {
    this.outputTimer = 0;
    const open = this.page === this.output;
    this.buttons.get(this.output)!.classList.toggle("unread", !open && this.lines.length > 0);
    if (!open) return;
    fill(
      this.output,
      this.lines.join("\n") || h("span.dim", {}, "What the scene prints shows here."),
    );
    this.output.scrollTop = this.output.scrollHeight;
  }

  private async runTests(): Promise<void> {
    this.testRun.abort();
    const { signal } = (this.testRun = new AbortController());
    const again = h("button.filled", { onclick: () => void this.runTests() }, "Run again");
    this.tests.classList.remove("stale");
    fill(this.tests, h("p.dim", {}, "Testing the camera…"), h("progress"));
    try {
      this.viewer.flush();
      if (!this.viewer.engine) throw new Error("The tests need the viewer, which is not running.");
      const { checks } = await this.viewer.engine.check(signal);
      const run = checks.filter((check) => !check.skipped);
      const summary = `${run.filter((check) => check.passed).length} of ${run.length} passed`;
      fill(
        this.tests,
        h("div.row", {}, h("b", {}, summary), again),
        h("ul", {}, ...checks.map(testRow)),
      );
    } catch (error) {
      if (!signal.aborted)
        fill(this.tests, h("p.problem-text", {}, (error as Error).message), again);
    }
  }
}

function testRow({ name, passed, skipped, detail }: CheckResult["checks"][number]): HTMLElement {
  const result = skipped ? "skip" : passed ? "pass" : "fail";
  return h(`li.${result}`, {}, h("b", {}, result), h("span", {}, name), h("span.dim", {}, detail));
}
