// The worker: it runs the engine, one message at a time.

import init, { labels } from "../../generated/engine";
import type { ToWorker } from "../post";
import { DeskRunner } from "./desk-runner";
import { prefetchLocale, prefetchParts } from "./extras";
import { listenTo } from "./host";
import { enqueue, post } from "./queue";
import { TutorRunner } from "./tutor-runner";

let tutor: TutorRunner | undefined;
let desk: DeskRunner | undefined;

async function take(message: ToWorker): Promise<void> {
  switch (message.kind) {
    case "language":
      return prefetchLocale(message.code);
    case "engine":
      await init({ module_or_path: message.module });
      prefetchParts();
      return post({ kind: "ready", labels: JSON.parse(labels()) });
    case "bell":
      return listenTo(message.url);
    case "tutor":
      tutor ??= new TutorRunner();
      return tutor.handle(message.serial, message.message, message.files);
    case "desk":
      desk ??= new DeskRunner();
      return desk.answer(message.serial, message.request, message.files);
  }
}

self.onmessage = (event: MessageEvent<ToWorker>): void => enqueue(() => take(event.data));
