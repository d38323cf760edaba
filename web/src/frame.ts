// What the learner's application sends and takes: `src/web/frame.rs` and `src/web/tab.rs`.

export type Colour = "black" | "white";
export type Spot = [x: number, y: number];
export type Mastery = "open" | "skipped" | "shown" | "read" | "solved" | "first-try";
export type Verdict = "correct" | "so-far" | "good" | "not-yet" | "illegal";
export type Legend = [mark: string, meaning: string][];

export type Shape =
  | { kind: "line"; from: Spot; to: Spot; width: number }
  | { kind: "label"; centre: Spot; text: string }
  | { kind: "star"; centre: Spot }
  | { kind: "stone"; centre: Spot; colour: Colour }
  | { kind: "number"; centre: Spot; text: string; on: Colour }
  | { kind: "sign"; centre: Spot; mark: string; on: Colour | null }
  | { kind: "last"; centre: Spot; on: Colour };

export type Drawing = { width: number; height: number; shapes: Shape[] };
export type Crossing = { name: string; centre: Spot; is_empty: boolean; description: string };
export type Board = { drawing: Drawing; rows: Crossing[][]; description: string };

export type Offer = { action: string; key: string; label: string; is_navigation: boolean };

export type MenuLine = {
  heading: string | null;
  label: string;
  kind:
    | "main"
    | "link"
    | { lesson: { number: number | null; is_current: boolean } }
    | { puzzle: { number: number; goal: string; rating: number | null } }
    | { setting: { value: string } }
    | { profile: { is_current: boolean } };
  tally: { done: number; total: number } | null;
  badge: [Mastery, string] | null;
  is_on_map: boolean;
};

export type MenuPage = { status: string[]; entries: MenuLine[]; selected: number };
export type Card = {
  about: string;
  picture: Drawing | null;
  values: string[];
  address: string | null;
};

export type Graph = { leads: number[]; shown: number; turning_points: number[] };
export type Scoresheet = { captures: [number, number]; recent: [isBlack: boolean, move: string][] };

export type StepPage = {
  say: string[];
  headline: "good" | "bad" | null;
  trail: Mastery[];
  trail_legend: [Mastery, string][];
  scoresheet: Scoresheet | null;
  graph: Graph | null;
  suggestion: string | null;
  options: { number: number | null; text: string; is_selected: boolean }[];
  verdict: [Verdict, string] | null;
  reply: string[];
  is_taken_back: boolean;
  cursor: string | null;
  legend: Legend;
  nudge: string | null;
  status: string | null;
  to_play: "Black" | "White" | null;
  typed: string | null;
  pointed: string | null;
  wants_number: boolean;
};

export type Section = { heading: string; text: string };

export type Charts = {
  lessons: Section | null;
  trails: [title: string, Mastery[]][];
  trail_legend: [Mastery, string][];
  rating: Section;
  ratings: number[];
  reviews: Section;
  days: [label: string, due: number][];
  mistakes: Section | null;
  themes: Section;
  records: { name: string; clean: number; met: number }[];
};

export type Settings = {
  contrast: "normal" | "high";
  animation: "slow" | "normal" | "fast" | "off";
  sound: "on" | "off";
};

export type Screen = {
  phase:
    | "menu"
    | "naming"
    | "reading"
    | "confirming"
    | "busy"
    | "working"
    | "faulty"
    | { tutor: string };
  page: number;
  reply: number;
  title: string;
  place: string;
  trail: Mastery[];
  body:
    | { menu: MenuPage }
    | { step: StepPage }
    | { definitions: [term: string, meaning: string][] }
    | { charts: Charts }
    | { faults: string[] }
    | { waiting: string };
  offers: Offer[];
  warning: string | null;
  settings: Settings;
  tick_in: number | null;
};

export type Errand = { kind: "download"; name: string; bytes: number[] } | { kind: "ask-for-file" };
export type Whereabouts = { address: string; visit: string };

export type Fault = {
  is_error: boolean;
  file: string;
  line: number;
  from: number;
  to: number;
  message: string;
  remedy: string;
};

export type Frame = {
  screen: Screen;
  board: Board | null;
  ghost: Colour | null;
  cards: Card[];
  whereabouts: Whereabouts | null;
  profile: string;
  language: string;
  labels: Record<string, string> | null;
  errand: Errand | null;
  faults: Fault[] | null;
};

export type Direction = "left" | "down" | "up" | "right";
export type Key = { letter: string } | { arrow: Direction } | "enter" | "escape" | "erase";

export type Input =
  | { act: string }
  | { key: Key }
  | { choose: number }
  | { set: { entry: number; value: number } }
  | { name: string }
  | { touch: string }
  | { hover: string }
  | { drag: string }
  | { paste: string }
  | "tick";

export type Text = { name: string; text: string };
export type Bundle = { name: string; files: Text[] };

export type Message =
  | { start: { profile: string | null; address: string; languages: string[] } }
  | { input: Input }
  | { go: string }
  | { receive: { is_asked_for: boolean } }
  | { preview: { bundle: Bundle; file: string; line: number; is_whole: boolean } }
  | { caret: { file: string; line: number } }
  | "refresh"
  | "stop";
