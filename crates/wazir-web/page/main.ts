// Joins the tabs to the board, the address bar and the controls that they share.

import { board } from "./board";
import { listen, type Stroke } from "./board/strokes";
import { zoom } from "./board/zoom";
import { offerPaste, offerShare } from "./dialogs";
import { field, find, on } from "./dom";
import { offerGames } from "./games";
import { Cancelled, foreground } from "./jobs";
import { switchLanguage, translateFixedText, translatePage } from "./language";
import { KINDS, type Kind } from "./link";
import { edit, play } from "./opening";
import { DRAFT, isDraft, Refusal } from "./requests";
import { session } from "./session";
import { clearNotice, explanation, notify, showState } from "./status";
import type { Saved } from "./store";
import * as store from "./store";
import { currentTab, followAddress, gamesOf, tabs, takeUp } from "./tabs";
import * as words from "./words";

/** The stroke that is being made. */
let stroke: Stroke | undefined;
/** The game that this window last showed on each tab. */
const lastShown = new Map<Kind, string>();

/** An element with `data-for` shows in the modes that it names, and in a whole tab with `path*`. */
function draw(game: Saved): void {
  const { kind } = game;
  const { mode, size, detail, message } = tabs[kind].draw(game, stroke);
  for (const element of document.querySelectorAll<HTMLElement>("[data-for]")) {
    const names = element.dataset.for?.split(" ") ?? [];
    element.hidden = !names.includes(mode) && !names.includes(`${kind}*`);
  }
  for (const other of KINDS) {
    find(`#tab-${other}`).setAttribute("aria-current", other === kind ? "page" : "false");
  }
  document.body.dataset.kind = kind;
  find("#name").textContent = words.page.name(kind);
  find("#size").textContent = words.page.size(size);
  find("#detail").textContent = detail;
  document.title = `${words.page.name(kind)} ${words.page.size(size)} · wazir`;
  showState(message);
}

function settled(isNew: boolean): void {
  const { game } = session;
  lastShown.set(game.kind, game.id);
  find("#undo").ariaDisabled = `${!session.canUndo}`;
  find("#redo").ariaDisabled = `${!session.canRedo}`;
  find("#unsaved").hidden = session.isSaved;
  find("#readout").textContent = "";
  field("#draft-width").valueAsNumber = board.picture.width;
  field("#draft-height").valueAsNumber = board.picture.height;
  if (isNew) {
    stroke = undefined;
    zoom.reset();
    // On a phone, the controls that open a puzzle lie below the board.
    scrollTo({ top: 0 });
  }
  currentTab().settled?.();
}

function switchTo(kind: Kind): void {
  if (kind === session.game.kind) return;
  const own = store.read(lastShown.get(kind) ?? "");
  takeUp(kind, own ? [own] : gamesOf(kind));
}

function cancel(): void {
  clearNotice();
  if (!foreground.running) return;
  foreground.cancel();
  session.redraw();
  notify(words.jobs.cancelled);
}

function actionOf(event: KeyboardEvent): (() => unknown) | undefined {
  const key = event.key.toLowerCase();
  if (key === "escape") return cancel;
  const isTyping = (event.target as Element).matches(
    "select, input:not([type=radio], [type=checkbox])",
  );
  // A number has no use for an H, so only the keys that edit it stay with its field.
  if (isTyping && (key !== "h" || event.target instanceof HTMLSelectElement)) return undefined;
  if (!event.ctrlKey && !event.metaKey) return event.altKey ? undefined : currentTab().keys?.[key];
  if (key === "z" && !event.shiftKey) return () => session.undo();
  return key === "z" || key === "y" ? () => session.redo() : undefined;
}

function pressKey(event: KeyboardEvent): void {
  const action = document.querySelector("dialog[open]") ? undefined : actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function report(event: Event, error: unknown): void {
  // Anything else is a bug, which the console should show too.
  if (error instanceof Refusal || error instanceof Cancelled) event.preventDefault();
  if (!(error instanceof Cancelled)) notify({ tone: "bad", content: explanation(error) });
}

// Every action reports its problem here, so none needs a handler of its own.
addEventListener("error", (event) => report(event, event.error ?? event.message));
addEventListener("unhandledrejection", (event) => report(event, event.reason));
addEventListener(
  "click",
  ({ target }) => {
    const button = (target as Element).closest("button");
    if (button && !button.closest("#notice")) clearNotice();
  },
  { capture: true },
);

session.draw = draw;
session.onChange = settled;

listen({
  preview(current) {
    stroke = current;
    session.redraw();
  },
  finish(finished) {
    stroke = undefined;
    session.change(currentTab().edit(session.game, finished));
  },
  point(cell) {
    find("#readout").textContent = currentTab().describe(session.game, cell);
  },
  slider: () => currentTab().slider?.(session.game),
});

for (const kind of KINDS) on(`#tab-${kind}`, () => switchTo(kind));
on("#undo", () => session.undo());
on("#redo", () => session.redo());
on("#restart", () => session.branch(""));
on("#edit", edit);
on("#play", () => play(currentTab().draft?.finished(session.game) ?? session.game));
on("#draft-size", () => {
  const size = {
    width: field("#draft-width").valueAsNumber,
    height: field("#draft-height").valueAsNumber,
  };
  const puzzle = currentTab().draft?.resized(session.game, size) ?? session.game.puzzle;
  // Progress numbers its cells, so it fits no other size.
  if (puzzle !== session.game.puzzle) session.change({ puzzle, progress: DRAFT });
  scrollTo({ top: 0 });
});
on("#draft-close", () => {
  const { kind } = session.game;
  takeUp(
    kind,
    gamesOf(kind).filter((game) => !isDraft(game)),
  );
});
on("#show-more", () => {
  find("#more").focus({ preventScroll: true });
  find("#more").scrollIntoView({ block: "nearest" });
});
on("#unsaved", () => notify({ tone: "bad", content: [words.games.notSaved] }));
on("#print", () => print());
on("#cancel", cancel);
on("#language", switchLanguage);
translateFixedText();
translatePage();
offerPaste();
offerShare();
offerGames();
addEventListener("keydown", pressKey);
addEventListener("popstate", followAddress);

const isWhole = store.migrate();
document.body.ariaBusy = "false";
followAddress();
if (!isWhole) notify({ tone: "bad", content: [words.games.damaged] });
store.watch(() => session.catchUp());
