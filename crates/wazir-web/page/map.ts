// The Maps tab. A game is only the map and the kind of tour; the search gives the same tour again.

import { board } from "./board";
import type { Stroke } from "./board/strokes";
import { chosen, download, field, find, make, on } from "./dom";
import { foreground } from "./jobs";
import { ask } from "./library";
import type { Game, MapAnswer, MapMark, Wish } from "./requests";
import { session } from "./session";
import type { Message } from "./status";
import type { Tab } from "./tab";
import { jobs, sentence, map as words } from "./words";

const SAMPLE = "S......./......../..##..../..##..../......../#....... fewest 1";

/** Each press of "Search longer" multiplies the effort by this. */
const MORE_EFFORT = 4;
const MAX_EFFORT = 1_000_000;

let last: { puzzle: string; answer: MapAnswer } | undefined;

const answerTo = ({ puzzle }: Game): MapAnswer | undefined =>
  last?.puzzle === puzzle ? last.answer : undefined;

async function search(): Promise<void> {
  const { game } = session;
  if (answerTo(game)) return foreground.cancel();
  const searching = foreground.start(jobs.tour, async (job) => {
    last = { puzzle: game.puzzle, answer: await job.ask("map.tour", { game }) };
  });
  session.redraw();
  await searching.finally(() => session.redraw());
}

function wishFor(change: Partial<Wish>): void {
  const { game } = session;
  const wish = { ...ask("map.view", { game }).wish, effort: 1, ...change };
  session.change({ puzzle: ask("map.wish", { game, wish }) });
}

/** A tap takes away the mark that it would have made, and the right button any mark. */
function edit(game: Game, { cells, alternate }: Stroke): Partial<Game> {
  const brush = chosen("brush") as MapMark;
  const [cell = 0, next] = cells;
  const isUndoing = next === undefined && ask("map.describe", { game, cell }).mark === brush;
  return paint(game, alternate || isUndoing ? "free" : brush, cells);
}

function paint(game: Game, mark: MapMark, cells: number[]): Partial<Game> {
  return { puzzle: ask("map.paint", { game, mark, cells }) };
}

function report(answer: MapAnswer | undefined, wish: Wish): Message {
  if (!answer) {
    const action = foreground.running ? undefined : { label: words.find, run: search };
    return { content: [words.howToPaint], action };
  }
  const { summary, isOptimal, isFinal, tour } = answer;
  const effort = Math.min(wish.effort * MORE_EFFORT, MAX_EFFORT);
  const longer = isOptimal ? undefined : { label: words.longer, run: () => wishFor({ effort }) };
  if (tour) {
    const leftOut = tour.leftOut > 0 ? words.leftOut(tour.leftOut, tour.leftOutBound) : "";
    const tone = isOptimal ? "good" : undefined;
    return {
      tone,
      content: [
        make("p", {}, `${sentence(summary)} ${leftOut}`),
        make("small", {}, words.howToPaint),
      ],
      action: longer,
    };
  }
  const leaveOut = { label: words.leaveOut, run: () => wishFor({ may_leave_out: true }) };
  return {
    tone: "bad",
    content: [sentence(summary)],
    action: wish.may_leave_out || isFinal ? longer : leaveOut,
  };
}

export const map: Tab = {
  first: () => SAMPLE,

  draw(before, stroke) {
    const game = stroke ? { ...before, ...edit(before, stroke) } : before;
    const { picture, ends, wish } = ask("map.view", { game });
    const answer = answerTo(game);
    const numbered = field("#numbered-map").checked ? answer?.tour?.numbered : undefined;
    board.show(numbered ?? answer?.picture ?? picture, { target: ends });
    field(`[name=aim][value=${wish.goal}]`).checked = true;
    field("#closed").checked = wish.is_closed;
    field("#leave-out").checked = wish.may_leave_out;
    field("#save-tour").disabled = !answer?.tour;
    // The message stays as it is under a stroke.
    const message = report(answerTo(before), wish);
    return { mode: "map", size: picture, detail: words.wish(wish), message };
  },

  sketch(game) {
    const { picture, wish } = ask("map.view", { game });
    return { svg: picture.svg, size: picture, detail: words.wish(wish) };
  },

  settled() {
    field("#map-width").valueAsNumber = board.picture.width;
    field("#map-height").valueAsNumber = board.picture.height;
    search();
  },

  edit,

  describe(game, cell) {
    const step = (answerTo(game)?.tour?.cells.indexOf(cell) ?? -1) + 1;
    return words.cell(ask("map.describe", { game, cell }), step);
  },

  read: (text) => ({
    puzzle: ask("map.read", { game: session.game, text }),
    progress: "",
    cases: 1,
  }),

  keys: Object.fromEntries(
    Object.entries({ x: "obstacle", delete: "free", s: "start", e: "end" } as const).map(
      ([key, mark]) => [key, () => session.change(paint(session.game, mark, [board.cursor]))],
    ),
  ),
};

function onChange(selector: string, action: () => void): void {
  find(selector).addEventListener("change", action);
}

onChange("#aim", () => wishFor({ goal: chosen("aim") as Wish["goal"] }));
onChange("#closed", () => wishFor({ is_closed: field("#closed").checked }));
onChange("#leave-out", () => wishFor({ may_leave_out: field("#leave-out").checked }));
onChange("#numbered-map", () => session.redraw());
on("#map-size", () => {
  const [width, height] = [field("#map-width").valueAsNumber, field("#map-height").valueAsNumber];
  session.change({ puzzle: ask("map.resize", { game: session.game, width, height }) });
  scrollTo({ top: 0 });
});
on("#map-clear", () => {
  const { width, height } = board.picture;
  session.change(paint(session.game, "free", [...Array(width * height).keys()]));
});
on("#save-map", () => download("map.txt", ask("map.view", { game: session.game }).text));
on("#save-tour", () => download("corners.csv", answerTo(session.game)?.tour?.corners ?? ""));
on("#save-picture", () => download("tour.svg", board.picture.svg));
