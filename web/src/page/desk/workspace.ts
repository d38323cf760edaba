// A file's text, with its faults, beside the learner's view of it or the board editor.

import type { Example, Reply } from "../../desk";
import type { Bundle, Fault, Frame } from "../../frame";
import type { NamedBytes } from "../../post";
import { button, type Child, fill, html, redraw, select } from "../dom";
import type { Engine } from "../engine";
import { chooseFiles, download } from "../files";
import { label } from "../labels";
import { notify } from "../shell";
import { TutorView } from "../tutor/view";
import type { Clerk } from "./clerk";
import { dialog } from "./dialog";
import { Draft } from "./draft";
import { Easel } from "./easel";
import { faultList } from "./faults";
import { showLink } from "./sharing";
import { showSheets } from "./sheets";
import { Tabs } from "./tabs";
import { TextEditor } from "./text-editor";

/** A pause in the typing that is long enough to check the file in. */
const PAUSE_MS = 350;

type Opened = Extract<Reply, { kind: "opened" }>;
type Delivery = "download" | "print" | "share";

export class Workspace {
  #draft = new Draft(() => this.#showFile());
  #editor = new TextEditor(
    (text) => this.#typed(text),
    () => this.#followCaret(),
  );
  #preview: TutorView;
  #easel: Easel;
  #views: Tabs;
  #toolbar = html("div", { class: "toolbar" });
  #fileBar = html("div", { class: "toolbar" });
  #faults = html("div", { class: "findings" });
  #verdict = html("p", { class: "check", role: "status" });
  #welcome = html(
    "div",
    { class: "welcome" },
    html("h2", {}, label("desk-welcome")),
    html("p", {}, label("desk-welcome-about")),
  );
  #panes: HTMLElement;
  element: HTMLElement;
  #isWhole = false;
  #pause: number | undefined;
  #latestCommand = Promise.resolve();
  /** The serial of the check that is of the text as it stands. */
  #latestCheck = Number.POSITIVE_INFINITY;

  constructor(
    private readonly tutor: Engine,
    private readonly clerk: Clerk,
    private readonly open: (files: NamedBytes[]) => void,
  ) {
    this.#preview = new TutorView(tutor, "preview");
    this.#easel = new Easel(
      clerk,
      (text, line) => this.#drawn(text, line),
      (line) => this.#goToLine(line),
    );
    const views: [string, HTMLElement][] = [
      [label("desk-preview"), this.#preview.element],
      [label("desk-editor"), this.#easel.element],
    ];
    this.#views = new Tabs(views, () => this.#openEasel());
    const source = html(
      "div",
      { class: "source" },
      this.#fileBar,
      this.#editor.element,
      this.#verdict,
      this.#faults,
    );
    this.#panes = html(
      "div",
      { class: "panes" },
      source,
      html("div", { class: "views" }, this.#views.list, this.#views.panels),
    );
    this.element = html("div", { class: "workspace" }, this.#welcome, this.#toolbar, this.#panes);
    tutor.onFrame = (frame, serial): void => this.#showFrame(frame, serial);
    this.#showFile();
  }

  get bundle(): Bundle | null {
    return this.#draft.bundle;
  }

  replace({ bundle, file, faults, note }: Opened): void {
    if (this.#draft.isChanged && !confirm(label("desk-replace-question"))) return;
    this.#draft.update({ bundle, index: file, isChanged: false });
    this.#showFile();
    if (faults.length > 0 || note !== null)
      dialog(label("desk-left-out"), [note && html("p", {}, note), faultList(faults)]);
  }

  #showFile(): void {
    const { bundle, file, index } = this.#draft;
    this.#welcome.hidden = file !== undefined;
    this.#panes.hidden = file === undefined;
    const count = Math.min(bundle?.files.length ?? 0, 2);
    redraw(this.#toolbar, count, () => this.#commands(count > 0, count > 1));
    if (bundle === null || file === undefined) return;
    const names = bundle.files.map(({ name }) => name);
    redraw(this.#fileBar, [names, index], () => this.#fileControls(names, index));
    this.#editor.show(file.text, 1);
    this.#check();
    this.#openEasel();
  }

  async #add(example: Example): Promise<void> {
    const [luck = 0] = crypto.getRandomValues(new Uint32Array(1));
    const isChanged = this.#draft.file !== undefined;
    const reply = await this.clerk.request({ kind: "new", example, bundle: this.bundle, luck });
    if (reply.kind !== "opened") return;
    this.#draft.update({ bundle: reply.bundle, index: reply.file, isChanged });
    this.#showFile();
  }

  async #deliver(kind: Delivery, isOneFile: boolean, language: string | null): Promise<void> {
    const bundle = isOneFile ? this.#draft.alone : this.bundle;
    if (bundle === null) return;
    const site = new URL(".", location.href).href;
    const reply = await this.clerk.request({ kind, bundle, language, site });
    if (reply.kind === "printed") showSheets(reply, (code) => this.#deliver(kind, false, code));
    if (reply.kind === "shared") showLink(reply);
    if (reply.kind === "errand" && reply.errand.kind === "download") {
      download(reply.errand.name, reply.errand.bytes);
      this.#draft.update({ isChanged: false });
    }
  }

  /** Each command waits for the last, or its bundle might lack a file that is still being added. */
  #inTurn(command: () => Promise<void>): () => Promise<void> {
    return () => {
      this.#latestCommand = this.#latestCommand.then(command, command);
      return this.#latestCommand;
    };
  }

  #commands(hasFiles: boolean, hasSeveral: boolean): Child {
    const add = (example: Example): (() => Promise<void>) => this.#inTurn(() => this.#add(example));
    const deliver = (kind: Delivery, isOneFile = false): (() => Promise<void>) =>
      this.#inTurn(() => this.#deliver(kind, isOneFile, null));
    return [
      button(
        { class: !hasFiles && "primary", "data-key": "lesson" },
        add("lesson"),
        label("desk-new-lesson"),
      ),
      button({ "data-key": "puzzle" }, add("puzzle"), label("desk-new-puzzle")),
      button({ "data-key": "open" }, () => chooseFiles(true, this.open), label("desk-open")),
      hasFiles && [
        button({}, add("course"), label("desk-new-course")),
        button({ class: "apart" }, deliver("download"), label("desk-download")),
        button({}, deliver("print"), label("desk-print")),
        hasSeveral && button({}, deliver("share", true), label("desk-share-one")),
        button(
          { class: "primary" },
          deliver("share"),
          label(hasSeveral ? "desk-share-all" : "desk-share"),
        ),
      ],
    ];
  }

  #fileControls(names: string[], index: number): Child {
    const name = html("input", {
      value: names[index],
      "aria-label": label("desk-file-name"),
      spellcheck: "false",
      "data-key": "name",
    });
    name.addEventListener("change", () => {
      const isRenamed = this.#draft.rename(name.value);
      notify("name", null);
      if (!isRenamed) notify("name", "desk-bad-name");
      name.value = this.#draft.file?.name ?? "";
      this.#showFile();
    });
    const whole = html("input", { type: "checkbox", checked: this.#isWhole });
    whole.addEventListener("change", () => {
      this.#isWhole = whole.checked;
      this.#check();
    });
    const remove = (): void => {
      if (!confirm(label("desk-remove-question"))) return;
      this.#draft.removeFile();
      this.#showFile();
    };
    const hasSeveral = names.length > 1;
    return [
      hasSeveral &&
        select({ "aria-label": label("desk-file"), "data-key": "file" }, names, index, (own) =>
          this.#choose(own),
        ),
      name,
      button({ class: "quiet" }, remove, label("desk-remove")),
      hasSeveral && html("label", {}, whole, label("desk-whole")),
    ];
  }

  #choose(index: number): void {
    this.#draft.update({ index });
    this.#showFile();
  }

  #typed(text: string): void {
    this.#draft.edit({ text });
    this.#checkSoon();
    this.#openEasel();
  }

  #drawn(text: string, line: number): void {
    this.#draft.edit({ text });
    this.#editor.show(text, line);
    this.#checkSoon();
  }

  #checkSoon(): void {
    clearTimeout(this.#pause);
    this.#latestCheck = Number.POSITIVE_INFINITY;
    fill(this.#verdict, label("desk-checking"));
    this.#pause = setTimeout(() => this.#check(), PAUSE_MS);
  }

  #check(): void {
    const { bundle, file } = this.#draft;
    clearTimeout(this.#pause);
    if (bundle === null || file === undefined) return;
    fill(this.#verdict, label("desk-checking"));
    this.tutor.stop();
    this.#latestCheck = this.tutor.tell({
      preview: { bundle, file: file.name, line: this.#editor.line, is_whole: this.#isWhole },
    });
  }

  #openEasel(): void {
    const { file } = this.#draft;
    if (file !== undefined && this.#views.chosen === 1) this.#easel.open(file, this.#editor.line);
  }

  #followCaret(): void {
    const [{ file }, { line }] = [this.#draft, this.#editor];
    if (file === undefined) return;
    if (Number.isFinite(this.#latestCheck)) this.tutor.tell({ caret: { file: file.name, line } });
    if (!this.#easel.holds(line)) this.#openEasel();
  }

  #goToLine(line: number, from = 0, to = 0): void {
    this.#editor.select(line, from, to);
    this.#followCaret();
  }

  /** The last sound page stays through a check, so that the preview does not flash at each key. */
  #showFrame(frame: Frame, serial: number): void {
    const { screen, faults } = frame;
    if (serial < this.#latestCheck || screen.phase === "busy" || faults === null) return;
    this.#preview.show(frame);
    this.#editor.mark(faults.filter(({ file }) => file === this.#draft.file?.name));
    fill(this.#verdict, faults.length === 0 && label("desk-no-faults"));
    redraw(this.#faults, faults, () => faultList(faults, (fault) => this.#visit(fault)));
  }

  #visit({ file, line, from, to }: Fault): void {
    const index = this.bundle?.files.findIndex(({ name }) => name === file) ?? -1;
    if (index >= 0 && index !== this.#draft.index) this.#choose(index);
    this.#editor.focus();
    this.#goToLine(line, from, to);
  }
}
