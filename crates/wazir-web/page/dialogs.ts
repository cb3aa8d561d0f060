// Pasting a puzzle, and sharing one.

import { field, find, on } from "./dom";
import { type Kind, writeLink } from "./link";
import { explanation, warn } from "./messages";
import { Refusal } from "./requests";
import { session } from "./session";
import type { Tab } from "./tab";

/** Text is read on the page's own thread. The largest board that the page takes needs less. */
const MAX_CHARACTERS = 1_000_000;

export function offerPaste(tabs: Record<Kind, Tab>): void {
  const dialog = find<HTMLDialogElement>("#paste-dialog");
  on("#paste", () => {
    find("#paste-problem").replaceChildren();
    dialog.showModal();
    field("#paste-text").select();
  });
  on("#paste-cancel", () => dialog.close());
  on("#paste-form", () => {
    try {
      const text = field("#paste-text").value;
      if (text.length > MAX_CHARACTERS)
        throw new Refusal("the page reads at most a million characters");
      const { puzzle, progress, cases } = tabs[session.kind].read(text);
      session.open(session.kind, puzzle);
      if (progress) session.change({ progress });
      if (cases > 1) warn(`The text holds ${cases} puzzles. This is the first.`);
      dialog.close();
    } catch (error) {
      find("#paste-problem").replaceChildren(...explanation(error));
    }
  });
}

export function offerShare(): void {
  const [link, withProgress] = [field("#share-link"), field("#share-progress")];
  const update = (): void => {
    const { kind, game } = session;
    const progress = withProgress.checked ? game.progress : "";
    link.value = new URL(writeLink({ kind, puzzle: game.puzzle, progress }), location.href).href;
    link.select();
    find("#copy").textContent = "Copy";
  };
  withProgress.addEventListener("change", update);
  on("#share", () => {
    // A tour of one's own is nothing but progress.
    withProgress.checked = session.kind === "turns";
    withProgress.disabled = session.game.progress === "";
    find<HTMLDialogElement>("#share-dialog").showModal();
    update();
  });
  on("#copy", async () => {
    link.select();
    find("#copy").textContent = "Press Ctrl+C";
    await navigator.clipboard.writeText(link.value);
    find("#copy").textContent = "Copied";
  });
}
