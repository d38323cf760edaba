// A board to play on: by mouse, by touch, by keys, or through a screen reader.

import type { Board, Colour, Crossing } from "../../frame";
import { fill, html, redraw, svg } from "../dom";
import { labelled } from "../labels";
import { at, boxOf, isUnderStones, shape, stone, viewBox, wood } from "./figure";
import { Stones } from "./stones";

/** On points that are closer than this many pixels, a finger aims first and plays second. */
const SURE_TOUCH = 32;
/** A small board is not blown up past this many pixels a point. */
const WIDEST_POINT = 104;
const CURSOR = "M-.5 -.24V-.5H-.24M.24 -.5H.5V-.24M.5 .24V.5H.24M-.24 .5H-.5V.24";

export type Hands = {
  touch(point: string): void;
  hover(point: string): void;
  drag?(point: string): void;
  /** A finger has picked out a point and not yet played there, or that is over. */
  aim?(isAiming: boolean): void;
};

export type Look = {
  board: Board;
  cursor: string | null;
  /** The stone that a touch would put down. */
  ghost: Colour | null;
  /** Changes when the board is another one, rather than a later state of the last. */
  page: number;
};

let boards = 0;

export class BoardView {
  #id = `board-${++boards}`;
  #description = html("p", { id: this.#id, hidden: true });
  #under = svg("g");
  #stones = new Stones();
  #over = svg("g");
  #pointer = svg("g");
  #cells = svg("g", { role: "rowgroup", class: "cells" });
  grid = labelled(
    svg(
      "svg",
      {
        role: "grid",
        tabindex: 0,
        "aria-describedby": this.#id,
      },
      svg(
        "g",
        { "aria-hidden": "true" },
        this.#under,
        this.#stones.element,
        this.#over,
        this.#pointer,
      ),
      this.#cells,
    ),
    "site-board",
    "aria-label",
  );
  element = html("div", { class: "board" }, this.grid, this.#description);
  #look: Look | null = null;
  #layout = "";
  #hovered: string | null = null;
  #aimed: string | null = null;
  #pressedBy = "";

  constructor(private readonly hands: Hands) {
    this.grid.addEventListener("pointerdown", (event) => this.#press(event));
    this.grid.addEventListener("pointermove", (event) => this.#move(event));
    this.grid.addEventListener("pointerleave", (event) => this.#move(event));
    this.grid.addEventListener("click", (event) => this.#tap(event));
  }

  /** Gives how many stones have landed. */
  show(look: Look): number {
    const { drawing, rows, description } = look.board;
    const layout = rows.map((row) => `${row[0]?.name}-${row.length}`).join();
    const isSequel = look.page === this.#look?.page && layout === this.#layout;
    const stones = (own?: Look): string =>
      JSON.stringify(own?.board.drawing.shapes.filter(({ kind }) => kind === "stone"));
    if (!isSequel || look.ghost === null || stones(look) !== stones(this.#look ?? undefined))
      this.#aim(null);
    [this.#look, this.#layout, this.#description.textContent] = [look, layout, description];

    const box = boxOf(drawing);
    this.grid.setAttribute("viewBox", viewBox(box));
    this.grid.style.setProperty("--shape", String(box.width / box.height));
    this.grid.style.setProperty("--widest", `${box.width * WIDEST_POINT}px`);
    const under = drawing.shapes.filter(isUnderStones);
    redraw(this.#under, under, () => [wood(box, 0), under.map(shape)]);
    const over = drawing.shapes.filter((own) => !isUnderStones(own) && own.kind !== "stone");
    redraw(this.#over, over, () => over.map(shape));
    redraw(this.#cells, layout, () =>
      rows.map((row) =>
        svg(
          "g",
          { role: "row" },
          row.map((own) => this.#cell(own)),
        ),
      ),
    );
    const cells = this.#cells.querySelectorAll("rect");
    for (const [index, own] of rows.flat().entries()) {
      const cell = cells[index];
      if (cell?.getAttribute("aria-label") !== own.description)
        cell?.setAttribute("aria-label", own.description);
    }
    if (this.#crossing(look.cursor))
      this.grid.setAttribute("aria-activedescendant", `${this.#id}-${look.cursor}`);
    else this.grid.removeAttribute("aria-activedescendant");
    this.#showPointer();
    return this.#stones.show(drawing.shapes, isSequel);
  }

  #cell({ name, centre: [x, y] }: Crossing): SVGElement {
    const place = { x: x - 0.5, y: y - 0.5, width: 1, height: 1 };
    return svg("rect", {
      ...place,
      role: "gridcell",
      id: `${this.#id}-${name}`,
      "data-point": name,
    });
  }

  #crossing(name: string | null | undefined): Crossing | undefined {
    return this.#look?.board.rows.flat().find((own) => own.name === name);
  }

  #showPointer(): void {
    const { ghost = null, cursor = null, board } = this.#look ?? {};
    const [aimed, keyed] = [this.#crossing(this.#aimed), this.#crossing(cursor)];
    const pointed = aimed ?? this.#crossing(this.#hovered);
    const ghostAt = (own: Crossing): SVGElement | false =>
      ghost !== null && own.is_empty && svg("g", { class: "ghost" }, stone(ghost));
    const sights = ([x, y]: [number, number]): string =>
      `M.7 ${y}H${board?.drawing.width}M${x} 0V${(board?.drawing.height ?? 0) - 0.6}`;
    fill(
      this.#pointer,
      aimed && svg("path", { class: "sights", d: sights(aimed.centre) }),
      pointed &&
        at(
          pointed.centre,
          { class: "pointed" },
          ghostAt(pointed) || (cursor !== null && svg("circle", { r: 0.44, class: "halo" })),
        ),
      keyed && at(keyed.centre, { class: "cursor" }, ghostAt(keyed), svg("path", { d: CURSOR })),
    );
  }

  #aim(point: string | null): void {
    if (point === this.#aimed) return;
    this.#aimed = point;
    this.hands.aim?.(point !== null);
    this.#showPointer();
  }

  #press(event: PointerEvent): void {
    this.#pressedBy = event.pointerType;
    const point = pointOf(event);
    if (event.pointerType === "mouse" && event.button === 0 && point !== null)
      this.hands.touch(point);
  }

  #move(event: PointerEvent): void {
    const point = event.type === "pointerleave" ? null : pointOf(event);
    if (event.pointerType !== "mouse" || point === this.#hovered) return;
    this.#hovered = point;
    this.#showPointer();
    if (point === null) return;
    if (event.buttons === 1) this.hands.drag?.(point);
    else this.hands.hover(point);
  }

  /** A finger that slides makes no click. A screen reader makes one with no press before it. */
  #tap(event: MouseEvent): void {
    const [point, pressedBy] = [pointOf(event), this.#pressedBy];
    this.#pressedBy = "";
    if (point === null || pressedBy === "mouse") return;
    const isFine = pressedBy === "touch" && (this.grid.getScreenCTM()?.a ?? 0) < SURE_TOUCH;
    const isAiming = isFine && this.#look?.ghost != null && point !== this.#aimed;
    this.#aim(isAiming ? point : null);
    if (isAiming) this.hands.hover(point);
    else this.hands.touch(point);
  }
}

function pointOf({ target }: Event): string | null {
  return target instanceof Element ? target.getAttribute("data-point") : null;
}
