// Draws each frame, and turns what the learner does into inputs.

import type { Frame, Input, Offer, Screen } from "../../frame";
import { paints } from "../board/figure";
import { type Child, html, mount, redraw } from "../dom";
import type { Engine } from "../engine";
import { labelled } from "../labels";
import { Announcer } from "./announcer";
import { charts } from "./charts";
import { isIn, keyFor, stepThrough } from "./keys";
import { menu } from "./menu";
import { isInHeader, offerButton, type Send } from "./offers";
import { StepView } from "./step";
import { trail } from "./trail";

/** A preview is one part of another page, so it leaves the address, the scroll and the focus alone. */
type Role = "page" | "preview";

export class TutorView {
  element = html("div", { class: "tutor" });
  #leave = html("div", { class: "leave" });
  #title: HTMLElement;
  #place = html("div", { class: "place" });
  #extras = html("div", { class: "extras" });
  #warning = html("div");
  #body = html("div", { class: "body" });
  #sheet = html("div", { class: "sheet" });
  #step: StepView;
  #announcer = new Announcer();
  #screen: Screen | null = null;
  /** Where each menu was left: its scroll, and the entry that had the focus. */
  #left = new Map<string, { scroll: number; key: string | null }>();
  #visit = "";

  constructor(
    private readonly engine: Engine,
    private readonly role: Role,
  ) {
    this.#step = new StepView(this.#send);
    this.#title = html(role === "page" ? "h1" : "h2", { tabindex: -1, dir: "auto" });
    const logo =
      role === "page" &&
      html(
        "a",
        { class: "logo", href: "#/" },
        labelled(html("img", { src: "icon.svg" }), "site-home", "alt"),
      );
    const header = html(
      "div",
      { class: "header" },
      logo,
      this.#leave,
      html("div", { class: "heading" }, this.#title, this.#place),
      this.#extras,
    );
    this.element.append(header, this.#warning, this.#body, this.#announcer.element);
    document.body.append(paints());

    const ears: GlobalEventHandlers = role === "page" ? document : this.element;
    ears.addEventListener("keydown", (event) => this.#press(event));
    ears.addEventListener("pointerdown", () => this.element.classList.remove("by-keys"));
    ears.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (text && this.#isInStep() && !isIn(event, "input")) this.#send({ paste: text });
    });
    // After a click, Enter should do the main thing, and not press that button again.
    this.element.addEventListener("click", (event) => {
      if (event.detail > 0 && this.#isInStep() && isIn(event, "button, button *"))
        this.#step.focus();
    });
  }

  /** During a search the worker hears only the bell, and nothing else that is done is meant for its result. */
  #send: Send = (input: Input): void => {
    const isLeaving =
      typeof input === "object" &&
      (("act" in input && input.act === "leave") || ("key" in input && input.key === "escape"));
    if (this.#screen?.phase !== "working") this.engine.tell({ input });
    else if (isLeaving) this.engine.stop();
  };

  #isInStep(): boolean {
    return this.#screen !== null && "step" in this.#screen.body;
  }

  #press(event: KeyboardEvent): void {
    if (this.#screen === null) return;
    const key = keyFor(event, this.#screen);
    if (key !== null || event.key === "Tab" || event.key === "Enter")
      this.element.classList.add("by-keys");
    if (key !== null) {
      event.preventDefault();
      if (this.#isInStep() && !isIn(event, ".story")) this.#step.focus();
      this.#send({ key });
    } else if ("menu" in this.#screen.body && stepThrough(this.#sheet, event))
      event.preventDefault();
  }

  show(frame: Frame): void {
    const [{ screen }, last] = [frame, this.#screen];
    const { body, settings, offers } = screen;
    const hadFocus = this.role === "page" || this.element.contains(document.activeElement);
    const isNewPage = screen.page !== last?.page;
    if (isNewPage && last !== null && "menu" in last.body) {
      this.#left.set(this.#visit, {
        scroll: scrollY,
        key: document.activeElement?.getAttribute("data-key") ?? null,
      });
    }
    this.#screen = screen;
    this.#visit = frame.whereabouts?.visit ?? "";
    Object.assign(document.documentElement.dataset, {
      contrast: settings.contrast,
      animation: settings.animation,
    });
    this.element.dataset.phase =
      typeof screen.phase === "string" ? screen.phase : screen.phase.tutor;

    this.#showHeader(screen);
    redraw(
      this.#warning,
      screen.warning,
      () => screen.warning && html("p", { class: "warning", dir: "auto" }, screen.warning),
    );
    if ("step" in body) {
      mount(this.#body, this.#step.element);
      this.#step.show(body.step, frame);
    } else {
      mount(this.#body, this.#sheet);
      const shown = "menu" in body ? [body.menu.status, body.menu.entries, frame.cards] : body;
      redraw(this.#sheet, [shown, screen.phase], () => this.#sheetFor(frame, offers));
    }
    this.#announcer.tell(frame);

    if (screen.phase === "naming" && last?.phase !== "naming")
      this.#sheet.querySelector("input")?.focus();
    else if (hadFocus && (isNewPage || document.activeElement === document.body))
      this.#settle(isNewPage);
    if (screen.warning !== null && screen.warning !== last?.warning && this.role === "page")
      scrollTo(0, 0);
  }

  /** Puts the focus and the scroll where they belong on the page. */
  #settle(isNewPage: boolean): void {
    const left = this.#left.get(this.#visit);
    const entry = this.#sheet.querySelector<HTMLElement>(`[data-key="${left?.key}"]`);
    // The home page opens on what to do next.
    const isKept = left !== undefined && this.#sheet.querySelector(".hero") === null;
    if (this.#isInStep()) this.#step.focus();
    else ((isKept && entry) || this.#title).focus({ preventScroll: true });
    if (isNewPage && this.role === "page") scrollTo(0, left?.scroll ?? 0);
  }

  #showHeader({ title, place, trail: steps, offers, phase, body }: Screen): void {
    const isElsewhere = phase === "naming" || phase === "confirming" || phase === "working";
    const own = offers.filter((offer) => isInHeader(offer) && !isElsewhere);
    const buttons = (isLeave: boolean): Child =>
      own
        .filter(({ action }) => (action === "leave") === isLeave)
        .map((offer) => offerButton(offer, "quiet", this.#send));
    redraw(this.#title, title, () => title);
    redraw(this.#place, [place, steps], () => [html("span", {}, place), trail(steps)]);
    // They stay through a search, so that the header holds still.
    if (phase === "working" && "step" in body) return;
    redraw(this.#leave, own, () => buttons(true));
    redraw(this.#extras, own, () => buttons(false));
  }

  #sheetFor({ screen: { body, phase }, cards }: Frame, offers: Offer[]): Child {
    if ("menu" in body) {
      const look = {
        page: body.menu,
        cards,
        naming: phase === "naming" ? offers : null,
        hasLinks: this.role === "page",
      };
      return menu(look, this.#send);
    }
    if ("definitions" in body) {
      const each = ([term, meaning]: [string, string]): Child =>
        html("div", {}, html("dt", {}, term), html("dd", {}, meaning));
      return html("dl", { class: "definitions" }, body.definitions.map(each));
    }
    if ("charts" in body) return charts(body.charts);
    if ("faults" in body) return body.faults.map((fault) => html("pre", { class: "card" }, fault));
    const stop = offers.map((offer) => offerButton(offer, "", this.#send));
    return (
      "waiting" in body && html("div", { class: "waiting" }, html("p", {}, body.waiting), stop)
    );
  }
}
