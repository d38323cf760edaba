// What passes between a page and its worker.

import type { Label } from "../generated/label";
import type { Reply, Request } from "./desk";
import type { Frame, Message } from "./frame";

export type NamedBytes = { name: string; bytes: Uint8Array };

/** Whether the browser is storing progress. */
export type Keeping = "kept" | "refused" | "full";

export type ToWorker =
  | { kind: "language"; code: string }
  | { kind: "engine"; module: WebAssembly.Module }
  | { kind: "bell"; url: string }
  | { kind: "tutor"; serial: number; message: Message; files: NamedBytes[] }
  | { kind: "desk"; serial: number; request: Request; files: NamedBytes[] };

/** `serial` is that of the last message that has been taken up. */
export type FromWorker =
  | { kind: "ready"; labels: Record<Label, string> }
  | { kind: "frame"; serial: number; frame: Frame; keeping: Keeping }
  | { kind: "reply"; serial: number; reply: Reply }
  | { kind: "progress"; done: number; total: number }
  | { kind: "crashed"; why: string };
