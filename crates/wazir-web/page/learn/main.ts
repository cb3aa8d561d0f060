// The students' page. Its address is `#VIEW` or `#VIEW/ANCHOR`, such as `#path/swapped-axes`.

import { find, make, on } from "../dom";
import { switchLanguage, translatePage, words } from "../language";
import { LESSONS, openLesson, type View } from "./lesson";
import { openTest } from "./test";

/** Each is opened when it is first shown, and then kept as the reader left it. */
const tabs = [...LESSONS, "test" as const].map((name) => ({
  name,
  link: make("a", { href: `#${name}` }, words(`lesson-${name}`)),
  open: async () => (name === "test" ? openTest() : openLesson(name)),
  view: undefined as Promise<View> | undefined,
}));

let shown: View | undefined;

async function followAddress(): Promise<void> {
  const address = location.hash;
  const [name, anchor] = address.slice(1).split("/");
  const tab = tabs.find((it) => it.name === name) ?? tabs[0];
  if (!tab) return;
  for (const { link } of tabs) link.ariaCurrent = link === tab.link ? "page" : null;
  tab.view ??= tab.open();
  const view = await tab.view.catch((): View => {
    tab.view = undefined;
    return { element: make("p", { role: "alert" }, words("lesson-not-loaded")), leave() {} };
  });
  if (location.hash !== address) return;
  if (view !== shown) {
    shown?.leave();
    shown = view;
    find("main").replaceChildren(view.element);
  }
  document.title = `${(view.element.querySelector("h1") ?? tab.link).textContent} · wazir`;
  document.querySelector(".sought")?.classList.remove("sought");
  const place = anchor ? document.getElementById(anchor) : null;
  if (place) {
    place.closest("h3, li, p")?.classList.add("sought");
    place.scrollIntoView();
  } else {
    scrollTo(0, 0);
  }
  document.body.ariaBusy = "false";
}

translatePage();
find("nav").append(...tabs.map(({ link }) => link));
on("#language", switchLanguage);
addEventListener("hashchange", followAddress);
await followAddress();
