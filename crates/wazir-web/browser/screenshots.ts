// Photographs each tab on several screens, in light and dark, into `target/screenshots`.

import { drag, paste, places, press, sees } from "./player";
import { openSite, PHONE, SMALL_PHONE } from "./site";

const PUZZLE = "8x8:tCx9j5fA,3,8,6,6,6,6,5,S4,5,6,8,7,2,3,7,S6";
const SCREENS = {
  phone: { ...PHONE, colorScheme: "dark" },
  small: SMALL_PHONE,
  sideways: { ...PHONE, viewport: { width: 667, height: 331 } },
  desktop: { viewport: { width: 1180, height: 740 } },
} as const;

const site = await openSite();
try {
  for (const [screen, options] of Object.entries(SCREENS)) {
    const page = await site.visit("", options);
    const shoot = (name: string): Promise<Buffer> =>
      page.screenshot({ path: `../../target/screenshots/${screen}-${name}.png` });
    await paste(page, PUZZLE);
    await drag(page, places(8, [56, 57, 58, 59, 60, 52, 51, 50, 49, 41, 33, 25, 17]));
    await drag(page, places(8, [61, 62]), "right");
    for (const stage of ["for more", /\((easy|tricky|hard)\)/, "make the move"]) {
      await press(page, "Hint");
      await sees(page, stage);
    }
    await shoot("path");
    await press(page, "Edit");
    await shoot("draft");
    await press(page, "Put the draft aside");
    for (const side of ["#path-width", "#path-height"]) await page.locator(side).fill("25");
    await press(page, "New puzzle");
    await sees(page, "25×25 one solution", "#heading");
    for (const button of ["Zoom in", "Zoom in"]) await press(page, button);
    await shoot("zoomed");
    await press(page, "Knights");
    await press(page, "Best move");
    await sees(page, "6 moves to go");
    await shoot("knights");
    await press(page, "Turns");
    await shoot("turns");
    await press(page, "Maps");
    await sees(page, "the fewest possible");
    await shoot("map");
    await drag(page, [[0, 5]]);
    await sees(page, "no tour");
    await shoot("no-tour");
    await press(page, "Games");
    await shoot("games");
    await page.close();
  }
} finally {
  await site.close();
}
