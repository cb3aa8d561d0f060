// Joins the three tabs to the board, the address bar and the controls that they share.

import { board } from "./board";
import { offerPaste, offerShare } from "./dialogs";
import { field, find, on } from "./dom";
import { knights } from "./knights";
import { Cancelled } from "./library";
import { KINDS, type Kind, readLink } from "./link";
import { explanation, messageOf, say, warn } from "./messages";
import { path } from "./path";
import { DRAFT, type Game, Refusal } from "./requests";
import { session } from "./session";
import { savedGames } from "./store";
import { listen } from "./strokes";
import type { Tab } from "./tab";
import { turns } from "./turns";
import { runner } from "./work";

const tabs: Record<Kind, Tab> = { path, knights, turns };
const tab = (): Tab => tabs[session.kind];

/** An element with `data-for` shows in the modes that it names, and in a whole tab with `path*`. */
function draw(kind: Kind, game: Game): void {
  const mode = tabs[kind].draw(game);
  for (const element of document.querySelectorAll<HTMLElement>("[data-for]")) {
    const names = element.dataset.for?.split(" ") ?? [];
    element.hidden = !names.includes(mode) && !names.includes(`${kind}*`);
  }
  for (const other of KINDS) find(`#tab-${other}`).ariaCurrent = other === kind ? "page" : null;
  document.title = `${find("#title").textContent} · wazir`;
}

/** Takes up the last game of a tab. */
function resume(kind: Kind, entry?: "replaceState"): void {
  const [last] = savedGames(kind);
  try {
    if (last) {
      session.start(kind, last, entry);
      return;
    }
  } catch (error) {
    warn(`Your saved progress cannot be read: ${messageOf(error)}.`);
  }
  session.start(kind, { puzzle: tabs[kind].first(), progress: "" }, entry);
}

function followLink(): void {
  try {
    if (location.hash !== "") {
      const { kind, puzzle, progress } = readLink(location.hash);
      const saved = savedGames(kind).find((game) => game.puzzle === puzzle);
      session.start(kind, saved ?? { puzzle, progress: "" }, "replaceState");
      if (progress) session.change({ progress });
      return;
    }
  } catch (error) {
    warn(`This link cannot be opened: ${messageOf(error)}.`);
  }
  resume(session.kind, "replaceState");
}

function pressKey(event: KeyboardEvent): void {
  if ((event.target as Element).closest("dialog, textarea, input:not([type=radio])")) return;
  const key = event.key.toLowerCase();
  let action: (() => unknown) | undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z" && !event.shiftKey) action = () => session.undo();
    else if (key === "z" || key === "y") action = () => session.redo();
  } else if (key === "escape") {
    action = cancel;
  } else if (event.target === board.element && !event.altKey) {
    action = tab().keys?.[key];
  }
  if (!action) return;
  event.preventDefault();
  action();
}

function cancel(): void {
  if (runner.isBusy) say("plain", "Cancelled.");
  runner.cancel();
}

function report(event: Event, error: unknown): void {
  // Anything else is a bug, which the console should show too.
  if (error instanceof Refusal || error instanceof Cancelled) event.preventDefault();
  if (!(error instanceof Cancelled)) say("bad", ...explanation(error));
}

// Every action reports its problem here, so none needs a handler of its own.
addEventListener("error", (event) => report(event, event.error ?? event.message));
addEventListener("unhandledrejection", (event) => report(event, event.reason));

session.draw = draw;
session.onChange = () => {
  find("#undo").ariaDisabled = `${!session.canUndo}`;
  find("#redo").ariaDisabled = `${!session.canRedo}`;
  find("#readout").textContent = "";
  tab().settled?.();
};

listen({
  preview(stroke) {
    const { kind, game } = session;
    draw(kind, { ...game, ...(stroke && tab().edit(game, stroke, false)) });
  },
  finish: (stroke) => session.change(tab().edit(session.game, stroke, true)),
  point(cell) {
    find("#readout").textContent = tab().describe(session.game, cell);
  },
});

for (const kind of KINDS) on(`#tab-${kind}`, () => kind === session.kind || resume(kind));
on("#undo", () => session.undo());
on("#redo", () => session.redo());
on("#restart", () => session.change({ progress: "" }));
on("#edit", () => session.start(session.kind, { ...session.game, progress: DRAFT }));
on("#play", () => session.open(session.kind, session.game.puzzle));
on("#print", print);
on("#cancel", cancel);
on("#notice button", () => {
  find("#notice").hidden = true;
});
field("#zoom").addEventListener("input", () => board.zoom(field("#zoom").valueAsNumber));
offerPaste(tabs);
offerShare();
addEventListener("keydown", pressKey);
addEventListener("hashchange", followLink);

followLink();
document.body.ariaBusy = "false";
