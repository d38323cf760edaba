// A worker with the engine in it.

import { XzReadableStream } from "xz-decompress";
import type { Reply, Request } from "../desk";
import type { Frame, Message } from "../frame";
import type { FromWorker, Keeping, NamedBytes, ToWorker } from "../post";
import { learnLabels } from "./labels";

let compiled: Promise<WebAssembly.Module> | undefined;

/** It is stored as xz, which is a quarter smaller than gzip, and needs nothing of the host. */
async function compile(): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(ENGINE_FILE);
  if (!ok || body === null) throw new Error(`${ENGINE_FILE}: ${status}`);
  const unpacked = new XzReadableStream(body);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

export class Engine {
  onFrame: (frame: Frame, serial: number, keeping: Keeping) => void = () => {};
  onProgress: (done: number, total: number) => void = () => {};
  #worker = new Worker(WORKER_FILE);
  #serial = 0;
  #bell = "";
  #waiting = new Map<number, (reply: Reply) => void>();

  /** `language` is fetched beside it, in case it is wanted. `onCrash` is for a failure after it has started. */
  static async start(language: string, onCrash: () => void): Promise<Engine> {
    compiled ??= compile();
    const engine = new Engine();
    engine.#post({ kind: "language", code: language });
    await Promise.all([
      compiled.then((module) => engine.#post({ kind: "engine", module })),
      new Promise<void>((resolve, reject) => {
        let fail: (why: unknown) => void = reject;
        engine.#worker.onerror = (event): void => fail(event.message);
        engine.#worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
          if (data.kind === "ready") {
            learnLabels(data.labels);
            fail = (why): void => {
              console.error(why);
              onCrash();
            };
            resolve();
          } else if (data.kind === "crashed") fail(data.why);
          else engine.#hear(data);
        };
      }),
    ]);
    engine.stop();
    return engine;
  }

  /** Gives the serial that its frames will have. */
  tell(message: Message, files: NamedBytes[] = []): number {
    this.#post({ kind: "tutor", serial: ++this.#serial, message, files });
    return this.#serial;
  }

  ask(request: Request, files: NamedBytes[] = []): Promise<Reply> {
    this.#post({ kind: "desk", serial: ++this.#serial, request, files });
    return new Promise((resolve) => this.#waiting.set(this.#serial, resolve));
  }

  /** Stops any slow work that has been asked for so far. `worker/host.ts` says how. */
  stop(): void {
    URL.revokeObjectURL(this.#bell);
    this.#bell = URL.createObjectURL(new Blob([" "]));
    this.#post({ kind: "bell", url: this.#bell });
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #hear(message: FromWorker): void {
    if (message.kind === "frame") this.onFrame(message.frame, message.serial, message.keeping);
    if (message.kind === "progress") this.onProgress(message.done, message.total);
    if (message.kind === "reply") {
      this.#waiting.get(message.serial)?.(message.reply);
      this.#waiting.delete(message.serial);
    }
  }
}
