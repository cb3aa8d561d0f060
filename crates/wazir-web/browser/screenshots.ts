// Photographs each tab at phone and desktop width, in light and dark, into `target/screenshots`.

import { drag, paste, places, press, sees } from "./player";
import { openSite, PHONE } from "./site";

const PUZZLE = "8x8:tCx9j5fA,3,8,6,6,6,6,5,S4,5,6,8,7,2,3,7,S6";
const SCREENS = { phone: PHONE, desktop: { viewport: { width: 1180, height: 740 } } };

const site = await openSite();
try {
  for (const [screen, options] of Object.entries(SCREENS)) {
    for (const colorScheme of ["light", "dark"] as const) {
      const page = await site.visit("", { ...options, colorScheme });
      const shoot = (name: string): Promise<Buffer> =>
        page.screenshot({
          path: `../../target/screenshots/${name}-${screen}-${colorScheme}.png`,
          fullPage: screen === "phone",
        });
      await paste(page, PUZZLE);
      await drag(page, places(8, [56, 57, 58, 59, 60, 52, 51, 50, 49, 41, 33, 25, 17]));
      await drag(page, places(8, [61, 62]), "right");
      for (const stage of ["for more", /\(easy|tricky|hard\)/, "make the move"]) {
        await press(page, "Hint");
        await sees(page, stage);
      }
      await shoot("path");
      await press(page, "Edit");
      await shoot("draft");
      await press(page, "Knights");
      await press(page, "Best move");
      await sees(page, "6 moves to go");
      await shoot("knights");
      await press(page, "Turns");
      await shoot("turns");
      await page.close();
    }
  }
} finally {
  await site.close();
}
