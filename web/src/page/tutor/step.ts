// A step or a game: the board, and beside it the text, the answer so far and the tutor's reply.

import type { Frame, Offer, Scoresheet, StepPage } from "../../frame";
import { BoardView } from "../board/board";
import { sampleStone } from "../board/figure";
import { legend } from "../board/marks";
import { click } from "../board/sound";
import { button, type Child, html, paragraphs, redraw } from "../dom";
import { label, labelled } from "../labels";
import { leadGraph } from "./charts";
import { isInHeader, offerButton, type Send } from "./offers";
import { trail, trailLegend } from "./trail";

export class StepView {
  #board: BoardView;
  #say = html("div", { class: "say" });
  #choices = html("div", { class: "choices" });
  #reply = html("div");
  #aside = html("div", { class: "aside" });
  #story = html(
    "div",
    { class: "story", tabindex: 0 },
    this.#say,
    this.#choices,
    this.#reply,
    this.#aside,
  );
  #turn = html("div", { class: "turn" });
  #keypad = html("div");
  #actions = labelled(
    html("div", { class: "actions", role: "group" }),
    "site-actions",
    "aria-label",
  );
  #controls = html(
    "div",
    { class: "controls" },
    this.#turn,
    labelled(html("p", { class: "nudge tap-again" }), "site-tap-again"),
    this.#keypad,
    this.#actions,
  );
  element = html("div", { class: "step", tabindex: -1 });
  #shown = { page: -1, reply: -1 };
  #hadLine = false;

  constructor(private readonly send: Send) {
    this.#board = new BoardView({
      touch: (point) => send({ touch: point }),
      hover: (point) => send({ hover: point }),
      drag: (point) => send({ drag: point }),
      aim: (isAiming) => this.element.classList.toggle("aiming", isAiming),
    });
    this.element.append(
      this.#board.element,
      html("div", { class: "panel" }, this.#story, this.#controls),
    );
  }

  focus(): void {
    (this.#board.element.hidden ? this.element : this.#board.grid).focus({ preventScroll: true });
  }

  show(step: StepPage, { screen, board, ghost }: Frame): void {
    const { send } = this;
    this.#board.element.hidden = board === null;
    const landed =
      board && this.#board.show({ board, cursor: step.cursor, ghost, page: screen.page });
    if (landed === 1 && screen.settings.sound === "on") click();

    redraw(this.#say, [step.say, step.headline, step.trail], () => say(step));
    redraw(this.#choices, [step.options, step.suggestion], () => choices(step, send));
    redraw(this.#reply, [step.verdict, step.reply, screen.reply], () => reply(step));
    redraw(this.#aside, [step.legend, step.graph, step.scoresheet], () => [
      legend(step.legend),
      step.graph && leadGraph(step.graph),
      step.scoresheet && scoresheet(step.scoresheet),
    ]);
    redraw(this.#turn, [step.nudge, step.status, step.to_play, step.typed, step.pointed], () =>
      turn(step),
    );
    redraw(this.#keypad, step.wants_number, () => step.wants_number && keypad(send));
    // The way out of a question or a search belongs beside it.
    const isHeld = screen.phase === "confirming" || screen.phase === "working";
    const offers = screen.offers.filter((offer) => isHeld || !isInHeader(offer));
    const isAtCursor = (step.to_play !== null || step.options.length > 0) && step.typed === null;
    redraw(this.#actions, [offers, isAtCursor], () => actions(offers, isAtCursor, send));

    // Once a wrong line has left the board, its reply must not seem to be about the latest touch.
    const isSame = screen.page === this.#shown.page && screen.reply === this.#shown.reply;
    this.#hadLine = step.is_taken_back || (isSame && this.#hadLine);
    this.#reply.classList.toggle("past", this.#hadLine && !step.is_taken_back);

    if (screen.page !== this.#shown.page) this.#story.scrollTop = 0;
    else if (screen.reply !== this.#shown.reply) this.#showReply();
    this.#shown = { page: screen.page, reply: screen.reply };
  }

  /** Scrolls the text, and never the board, as far as it takes. */
  #showReply(): void {
    const [story, reply] = [
      this.#story.getBoundingClientRect(),
      this.#reply.getBoundingClientRect(),
    ];
    if (reply.height === 0) return;
    this.#story.scrollTop += Math.min(
      reply.top - story.top,
      Math.max(0, reply.bottom - story.bottom),
    );
  }
}

function say(step: StepPage): Child {
  const [first = "", ...rest] = step.say;
  return [
    step.headline && html("h2", { class: `headline ${step.headline}`, dir: "auto" }, first),
    trail(step.trail),
    trailLegend(step.trail_legend),
    paragraphs(step.headline ? rest : step.say),
  ];
}

function choices({ options, suggestion }: StepPage, send: Send): Child {
  return [
    options.map(({ number, text, is_selected }, index) =>
      button(
        { class: `option${is_selected ? " selected" : ""}`, "data-key": `option-${index}` },
        () => send({ choose: index }),
        number !== null && html("kbd", { "aria-hidden": "true" }, String(number)),
        html("span", { dir: "auto" }, text),
      ),
    ),
    suggestion && button({ class: "option suggestion" }, () => send({ act: "accept" }), suggestion),
  ];
}

function reply({ verdict, reply }: StepPage): Child {
  const word = verdict && html("strong", { class: "verdict" }, verdict[1]);
  return (
    (word || reply.length > 0) &&
    html("div", { class: `reply ${verdict?.[0] ?? ""}` }, word, paragraphs(reply))
  );
}

function turn({ nudge, status, to_play, typed, pointed }: StepPage): Child {
  return [
    nudge && html("p", { class: "nudge" }, nudge),
    (status !== null || typed !== null) &&
      html(
        "p",
        {},
        to_play && sampleStone(to_play === "Black" ? "black" : "white"),
        status,
        typed !== null && html("span", { class: "typed" }, typed),
        typed === null && html("span", { class: "caption at-cursor" }, pointed),
      ),
  ];
}

function keypad(send: Send): HTMLElement {
  const key = (name: string, letter: string): HTMLElement =>
    button({}, () => send({ key: { letter } }), name);
  const erase = button({ "aria-label": label("site-erase") }, () => send({ key: "erase" }), "⌫");
  const digits = [..."1234567890"].map((digit) => key(digit, digit));
  return html(
    "div",
    { class: "keypad", role: "group", "aria-label": label("site-keypad") },
    digits,
    key(".5", "½"),
    erase,
  );
}

/** What acts at the cursor is hidden along with the cursor, or it would give an answer unseen. */
function actions(offers: Offer[], isAtCursor: boolean, send: Send): Child {
  const style = ({ action, is_navigation }: Offer): string => {
    if (action === "confirm") return isAtCursor ? "primary at-cursor at-aim" : "primary";
    if (action === "touch") return "at-cursor";
    return is_navigation && action !== "leave" ? "quiet" : "";
  };
  const buttons = (isQuiet: boolean): HTMLElement[] =>
    offers
      .filter((offer) => (style(offer) === "quiet") === isQuiet)
      .map((offer) => offerButton(offer, style(offer), send));
  return [buttons(false), html("span", { class: "onward" }, buttons(true))];
}

function scoresheet({ captures: [black, white], recent }: Scoresheet): HTMLElement {
  const by = (isBlack: boolean, text: string): HTMLElement =>
    html(
      "dd",
      {},
      sampleStone(isBlack ? "black" : "white"),
      html("span", { class: "unseen" }, label(isBlack ? "site-black" : "site-white")),
      ` ${text}`,
    );
  const line = (name: string, values: HTMLElement[]): Child =>
    values.length > 0 && html("div", {}, html("dt", {}, name), values);
  return html(
    "dl",
    { class: "scoresheet" },
    line(label("site-captures"), [by(true, String(black)), by(false, String(white))]),
    line(
      label("site-recent"),
      recent.map(([isBlack, move]) => by(isBlack, move)),
    ),
  );
}
