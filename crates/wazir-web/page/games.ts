// The list of the player's games, to resume or delete.

import { find, make, on } from "./dom";
import { Refusal } from "./requests";
import { session } from "./session";
import type { Saved } from "./store";
import * as store from "./store";
import { gamesOf, tabs, takeUp } from "./tabs";
import { page, games as words } from "./words";

/** The list grows in slices of this length, so that many large boards do not freeze the page. */
const SLICE_MILLISECONDS = 50;

const dialog = find<HTMLDialogElement>("#games-dialog");

function card(game: Saved): HTMLButtonElement | undefined {
  try {
    const { svg, size, detail } = tabs[game.kind].sketch(game);
    // The library has escaped all text in its pictures.
    const picture = make("span", { className: "sketch", ariaHidden: "true", innerHTML: svg });
    const title = make("strong", {}, `${page.name(game.kind)} ${page.size(size)}`);
    const when = game.id === session.game.id ? words.current : words.when(game.time);
    const text = make(
      "span",
      {},
      title,
      " ",
      make("span", {}, detail),
      " ",
      make("small", {}, when),
    );
    const onclick = (): void => {
      session.start(store.read(game.id) ?? game);
      dialog.close();
    };
    return make("button", { type: "button", onclick }, picture, text);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function row(id: string): HTMLLIElement {
  const game = store.read(id);
  const resume =
    (game && card(game)) ?? make("button", { type: "button", disabled: true }, words.unreadable);
  const isReadable = !resume.disabled;
  const toggle = make("button", { type: "button" });
  let restore: (() => void) | undefined;
  const label = (): void => {
    toggle.textContent = restore ? words.restore : words.delete;
    toggle.ariaLabel = words.actOn(toggle.textContent, resume.lastChild?.textContent ?? "");
    resume.disabled = !isReadable || restore !== undefined;
  };
  toggle.onclick = () => {
    restore?.();
    restore = restore ? undefined : store.remove(id);
    label();
  };
  label();
  return make("li", {}, resume, toggle);
}

async function show(): Promise<void> {
  const kept = store.all().flatMap((game) => (game.kept ? game.id : []));
  const listed = [...kept, ...store.ids().filter((id) => !store.read(id))];
  const list = make("ul", {});
  find("#games-list").replaceChildren(list);
  find("#games-none").hidden = listed.length > 0;
  find("#games-list").ariaBusy = "true";
  dialog.showModal();
  let start = performance.now();
  for (const id of listed) {
    list.append(row(id));
    if (performance.now() - start < SLICE_MILLISECONDS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!dialog.open || !list.isConnected) return;
    start = performance.now();
  }
  find("#games-list").ariaBusy = "false";
}

export function offerGames(): void {
  on("#games", show);
  dialog.addEventListener("close", () => {
    const { id, kind, kept } = session.game;
    if (kept && !store.read(id)) takeUp(kind, gamesOf(kind), "replaceState");
    session.saveAgain();
  });
}
