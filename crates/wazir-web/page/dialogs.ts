// Pasting a puzzle, and sharing one.

import { field, find, on } from "./dom";
import { readLink, writeLink } from "./link";
import { open, openLink } from "./opening";
import { DRAFT, isDraft, Refusal } from "./requests";
import { session } from "./session";
import { explanation, notify } from "./status";
import { currentTab } from "./tabs";
import * as words from "./words";

/** Text is read on the page's own thread. The largest board that the page takes needs less. */
const MAX_CHARACTERS = 1_000_000;
/** A longer file has too many characters in any encoding, so the rest is never read. */
const MAX_BYTES = 4 * MAX_CHARACTERS + 4;

function openText(text: string): void {
  if (text.length > MAX_CHARACTERS) throw new Refusal(words.paste.tooLong);
  const [fragment] = text.match(/#v=\d+&\S*/) ?? [];
  if (fragment) {
    openLink(readLink(fragment));
    return;
  }
  const { puzzle, progress, cases } = currentTab().read(text);
  open(session.game.kind, puzzle, progress);
  if (cases > 1) notify(words.paste.several(cases));
}

export function offerPaste(): void {
  const dialog = find<HTMLDialogElement>("#paste-dialog");
  on("#paste", () => {
    find<HTMLFormElement>("#paste-form").reset();
    find("#paste-problem").replaceChildren();
    dialog.showModal();
  });
  find("#paste-form").addEventListener("input", () => find("#paste-problem").replaceChildren());
  field("#paste-file").addEventListener("change", () => {
    const [file] = field("#paste-file").files ?? [];
    // Unlike `file.text()`, this reads UTF-16 too.
    const reader = new FileReader();
    reader.onload = () => {
      field("#paste-text").value = `${reader.result}`;
    };
    if (file) reader.readAsText(file.slice(0, MAX_BYTES));
  });
  on("#paste-cancel", () => dialog.close());
  on("#paste-form", () => {
    try {
      openText(field("#paste-text").value);
      dialog.close();
      // Closing gives the focus back to Paste, which on a phone lies below the board.
      scrollTo({ top: 0 });
    } catch (error) {
      find("#paste-problem").replaceChildren(...explanation(error));
    }
  });
}

/** Copies the selection, which holds `text`. A page on plain HTTP has only the older way. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function offerShare(): void {
  const [link, withProgress] = [field("#share-link"), field("#share-progress")];
  const update = (): void => {
    const { game } = session;
    const progress = isDraft(game) ? DRAFT : withProgress.checked ? game.progress : "";
    link.value = new URL(writeLink({ ...game, progress }), location.href).href;
    link.select();
    find("#copied").textContent = "";
  };
  withProgress.addEventListener("change", update);
  on("#share", () => {
    const { game } = session;
    withProgress.disabled = game.progress === "" || isDraft(game);
    // A tour of one's own is nothing but progress.
    withProgress.checked = game.kind === "turns" && !withProgress.disabled;
    find<HTMLDialogElement>("#share-dialog").showModal();
    update();
  });
  on("#copy", async () => {
    link.select();
    const isCopied = await copy(link.value);
    find("#copied").textContent = isCopied ? words.links.copied : words.links.copyByHand;
  });
}
