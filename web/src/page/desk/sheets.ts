// A worksheet and its key, to look over and print.

import type { Paragraph, Printed, SheetSection } from "../../desk";
import { button, type Child, html, select } from "../dom";
import { label } from "../labels";
import { dialog } from "./dialog";
import { faultList } from "./faults";
import { Tabs } from "./tabs";

function paragraph({ kind, text }: Paragraph): HTMLElement {
  return html("p", { class: `sheet-${kind}`, dir: "auto" }, text);
}

/** As an image, a picture can run nothing, whatever words it holds. */
function diagram(source: string, title: string): HTMLElement {
  return html("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}`, alt: title });
}

function section({ heading, summary, blanks, is_lesson, cards }: SheetSection): HTMLElement {
  const card = ({ title, panels }: SheetSection["cards"][number]): Child =>
    html(
      "article",
      {},
      html("h4", { dir: "auto" }, title),
      panels.map(({ svg, text }) =>
        html(
          "div",
          { class: "figure" },
          svg && diagram(svg, title),
          html("div", {}, text.map(paragraph)),
        ),
      ),
    );
  return html(
    "section",
    {},
    html("h3", { dir: "auto" }, heading),
    summary && html("p", { dir: "auto" }, summary),
    html(
      "div",
      { class: "blanks" },
      blanks.map((text) => paragraph({ kind: "blank", text })),
    ),
    html("div", { class: is_lesson ? "in-rows" : "in-columns" }, cards.map(card)),
  );
}

/** `redo` asks for the same sheets in another language. */
export function showSheets(printed: Printed, redo: (code: string) => void): void {
  const {
    sheets: [questions, answers],
    faults,
    language,
    languages,
  } = printed;
  const paper = (sections: SheetSection[]): HTMLElement =>
    html("div", { class: "paper", lang: language }, sections.map(section));
  const tabs = new Tabs([
    [label("desk-worksheet"), paper(questions)],
    [label("desk-answers"), paper(answers)],
  ]);
  const printing = button({ class: "primary apart" }, () => print(), label("desk-print-now"));
  const choice = select(
    { "aria-label": label("desk-language") },
    languages.map(([, name]) => name),
    languages.findIndex(([code]) => code === language),
    (index) => {
      opened.close();
      redo(languages[index]?.[0] ?? language);
    },
  );
  const content = [
    faultList(faults),
    html("div", { class: "toolbar" }, tabs.list, choice, printing),
    tabs.panels,
  ];
  const opened = dialog(label("desk-print"), content);
  opened.classList.add("printable");
}
