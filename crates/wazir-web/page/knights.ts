// The Knights tab.

import { board } from "./board";
import { chosen, field, find, on } from "./dom";
import { ask, randomSeed } from "./library";
import { counted, say, setHeading } from "./messages";
import { DRAFT, type Game, type Jump, type KnightsView } from "./requests";
import { session } from "./session";
import type { Tab } from "./tab";
import { runner, work } from "./work";

const SAMPLE = "10110/01*11/10111/01001/00000";
const GUARINI = "1*1/***/0*0 0*0/***/1*1";
const MILLISECONDS_PER_MOVE = 700;

/** The fewest moves to the goal and the first of them, or null if none lead there. */
type Way = { left: number; next?: Jump } | null;

const ways = new Map<string, Way>();
/** A square with a choice of moves. */
let picked: { position: string; cell: number } | undefined;
let search: Promise<void> | undefined;
let playback: ReturnType<typeof setInterval> | undefined;

const view = (game: Game): KnightsView => ask("knights.view", { game });
const words = ({ progress }: Game): string[] => progress.split(" ").filter(Boolean);
const after = (game: Game, jump: Jump): Partial<Game> => ({
  progress: [...words(game), jump.word].join(" "),
});
const touching = (jumps: Jump[], cell?: number): Jump[] =>
  jumps.filter(({ from, to }) => from === cell || to === cell);

function wayFrom(position: string): Way | undefined {
  const [start, goal] = position.split(" ");
  return start === goal ? { left: 0 } : ways.get(position);
}

/** Finds the way from the position on the board, even if that changes meanwhile. */
async function searchWay(): Promise<void> {
  for (;;) {
    const { game } = session;
    const { position } = view(game);
    if (wayFrom(position) !== undefined) return;
    const steps = await work("Counting the moves", "knights.solve", { game });
    if (!steps) ways.set(position, null);
    steps?.forEach(({ position, jump }, made) => {
      ways.set(position, { left: steps.length - made, next: jump });
    });
    session.redraw();
  }
}

function findWay(): Promise<void> | undefined {
  if (!runner.isBusy) search = searchWay();
  return search;
}

function report(game: Game, { position }: KnightsView): void {
  const way = wayFrom(position);
  const made = counted(words(game).length, "move");
  if (way === null) {
    say("bad", "No moves lead from this board to the goal.");
  } else if (way?.left === 0) {
    const fewest = wayFrom(game.puzzle)?.left;
    const verdict = fewest === words(game).length ? ", the fewest possible" : "";
    const record = !verdict && fewest !== undefined ? ` It can be done in ${fewest}.` : "";
    say("good", `Solved in ${made}${verdict}!${record}`);
  } else {
    const left = way ? `${counted(way.left, "move")} to go. ` : "";
    say("plain", `${left}Tap a ringed knight to jump it into an empty square.`);
  }
}

export const knights: Tab = {
  first: () => ask("knights.read", { text: SAMPLE, goal: "" }).puzzle,

  draw(game) {
    const shown = view(game);
    const { picture, jumps, mismatch } = shown;
    const title = `Knights ${picture.width}×${picture.height}`;
    find("#goal").innerHTML = shown.goal;
    field("#play").disabled = mismatch !== null;
    if (game.progress === DRAFT) {
      board.show(picture);
      setHeading(title, "");
      say(mismatch ? "bad" : "plain", mismatch ?? "Choose a piece, then the squares for it.");
      return "knights-draft";
    }
    const cell = picked?.position === shown.position ? picked.cell : undefined;
    const choices = touching(jumps, cell).map(({ from, to }) => (from === cell ? to : from));
    const movable = wayFrom(shown.position)?.left === 0 ? [] : jumps.map(({ from }) => from);
    board.show(picture, cell === undefined ? { movable } : { target: [cell], movable: choices });
    setHeading(title, `${counted(words(game).length, "move")} made`);
    report(game, shown);
    return "knights";
  },

  settled() {
    if (session.game.progress !== DRAFT) findWay();
  },

  edit(game, { cells, by }, isFinished) {
    if (game.progress === DRAFT) {
      return { puzzle: ask("knights.paint", { game, symbol: chosen("square"), cells }) };
    }
    if (!isFinished || (by === "keyboard" && cells.length > 1)) return {};
    stopPlayback();
    const cell = cells.at(-1) ?? 0;
    const { position, jumps } = view(game);
    const held = picked?.position === position ? picked.cell : undefined;
    const other = cells.length > 1 ? cells[0] : held;
    const here = touching(jumps, cell);
    const between = other === cell ? [] : touching(here, other);
    const [jump, ...more] = between.length > 0 || cells.length > 1 ? between : here;
    picked = more.length > 0 && other !== cell ? { position, cell } : undefined;
    return jump && more.length === 0 ? after(game, jump) : {};
  },

  describe: (game, cell) => ask("knights.describe", { game, cell }),
  read: (text) => ask("knights.read", { text, goal: field("#paste-goal").value }),
};

/** Makes the next move of a shortest solution, and says whether there was one. */
function step(): boolean {
  const next = wayFrom(view(session.game).position)?.next;
  if (next) session.change(after(session.game, next));
  return next !== undefined;
}

function stopPlayback(): void {
  clearInterval(playback);
  playback = undefined;
  find("#watch").ariaPressed = "false";
}

on("#step", async () => {
  stopPlayback();
  await findWay();
  step();
});
on("#step-back", () => {
  stopPlayback();
  session.change({ progress: words(session.game).slice(0, -1).join(" ") });
});
on("#watch", async () => {
  if (playback) return stopPlayback();
  await findWay();
  if (!step()) return;
  let last = session.game;
  find("#watch").ariaPressed = "true";
  playback = setInterval(() => {
    if (session.game !== last || !step()) stopPlayback();
    last = session.game;
  }, MILLISECONDS_PER_MOVE);
});
on("#knights-new", async () => {
  const request = { distance: field("#distance").valueAsNumber, seed: randomSeed() };
  session.open("knights", await work("Making a board", "knights.generate", request));
});
on("#shuffle", () => {
  session.open("knights", ask("knights.shuffle", { game: session.game, seed: randomSeed() }));
});
on("#guarini", () => session.open("knights", GUARINI));
