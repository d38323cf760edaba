// The learner's page.

import type { Frame } from "../frame";
import type { Keeping, NamedBytes } from "../post";
import { byId, html } from "./dom";
import { chooseFiles, download, takeDrops } from "./files";
import { History } from "./history";
import { label } from "./labels";
import { followLanguage, guessLanguage, keepLanguage } from "./language";
import { recall, remember } from "./memory";
import { keepOffline, notify, reveal, run, startEngine } from "./shell";
import { TutorView } from "./tutor/view";

/** A tab keeps its own profile, and a new tab starts with the latest. */
const SCOPES = ["sessionStorage", "localStorage"] as const;

function warnOf(keeping: Keeping): void {
  const text = ({ kept: null, refused: "site-not-kept", full: "site-full" } as const)[keeping];
  notify("storage", text, html("a", { class: "button", href: "#/files" }, label("site-save-now")));
}

run(async () => {
  const engine = await startEngine(guessLanguage());
  const view = new TutorView(engine, "page");
  const history = new History((address) => {
    engine.stop();
    return engine.tell({ go: address });
  });
  const receive =
    (isAskedFor: boolean) =>
    (files: NamedBytes[]): void => {
      if (files.length > 1) notify("file", "site-one-file");
      else engine.tell({ receive: { is_asked_for: isAskedFor } }, files);
    };
  let profile: string | null = null;
  let hasShown = false;

  engine.onFrame = (frame: Frame, serial: number, keeping: Keeping): void => {
    const { screen, errand } = frame;
    if (errand?.kind === "download") download(errand.name, errand.bytes);
    if (errand?.kind === "ask-for-file") chooseFiles(false, receive(true));
    followLanguage(frame);
    if (screen.phase === "busy") return;
    if (!hasShown) {
      hasShown = true;
      reveal();
      byId("page").append(view.element);
      keepOffline();
      navigator.serviceWorker?.addEventListener("controllerchange", keepLanguage);
    }
    if (frame.profile !== profile)
      for (const scope of SCOPES) remember(scope, "profile", frame.profile);
    profile = frame.profile;
    warnOf(keeping);
    history.follow(frame.whereabouts, serial);
    const heading = "menu" in screen.body ? screen.body.menu.entries[0]?.heading : null;
    document.title = [...new Set([heading ?? screen.title, label("site-name")])].join(" · ");
    document.body.classList.toggle("in-step", "step" in screen.body);
    view.show(frame);
  };

  const last = SCOPES.map((scope) => recall(scope, "profile")).find((name) => name !== null);
  const languages = [...navigator.languages];
  history.arrivingBy(
    engine.tell({ start: { profile: last ?? null, address: location.hash, languages } }),
  );
  takeDrops(receive(false));
  document.addEventListener("visibilitychange", () => document.hidden || engine.tell("refresh"));
});
