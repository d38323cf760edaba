// What the teacher's page asks, and is told: `src/web/desk`.

import type { Board, Bundle, Errand, Fault, Legend, Text } from "./frame";

export type Example = "lesson" | "puzzle" | "course";
export type Tool = "black" | "white" | "erase" | "letter" | "number" | "shape" | "target";

export type Edit =
  { kind: "touch"; tool: Tool; point: string } | { kind: "goal"; goal: string } | { kind: "undo" };

export type Request =
  | { kind: "new"; example: Example; bundle: Bundle | null; luck: number }
  | { kind: "open" | "report"; bundle: Bundle | null }
  | { kind: "clear-report" | "survey" }
  | { kind: "sketch"; file: Text; line: number }
  | { kind: "edit"; edit: Edit }
  | { kind: "download"; bundle: Bundle }
  | { kind: "print"; bundle: Bundle; language: string | null }
  | { kind: "share"; bundle: Bundle; site: string };

export type Sketched = {
  entries: [line: number, name: string][];
  entry: number;
  board: Board | null;
  legend: Legend;
  goals: string[];
  goal: string | null;
  can_undo: boolean;
  summary: string | null;
  notice: string | null;
  text: string | null;
};

export type Reported = {
  html: string | null;
  csv: string | null;
  faults: Fault[];
  warnings: string[];
};
export type Shared = { link: string; qr: { side: number; path: string } | null; faults: Fault[] };

export type Paragraph = { kind: "plain" | "heading" | "aside" | "option" | "blank"; text: string };

export type SheetSection = {
  heading: string;
  summary: string | null;
  blanks: string[];
  is_lesson: boolean;
  cards: { title: string; panels: { svg: string | null; text: Paragraph[] }[] }[];
};

export type Printed = {
  sheets: [questions: SheetSection[], answers: SheetSection[]];
  language: string;
  languages: [code: string, name: string][];
  faults: Fault[];
};

export type Reply =
  | { kind: "opened"; bundle: Bundle; file: number; faults: Fault[]; note: string | null }
  | ({ kind: "reported" } & Reported)
  | ({ kind: "sketched" } & Sketched)
  | { kind: "errand"; errand: Errand }
  | ({ kind: "printed" } & Printed)
  | ({ kind: "shared" } & Shared)
  | { kind: "refused"; faults: Fault[] }
  | { kind: "stopped" };
