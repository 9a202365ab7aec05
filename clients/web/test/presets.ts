import { expect, test } from "vitest";

import { outOfReach, PHONE, SIDEWAYS, UPRIGHT } from "./phone";
import { click, deal, decision, followHints, textOf, visit } from "./support";

/** Each game calls this from a file of its own, so that the two run side by side. */
export function testPresets(game: string, presets: string[]) {
  test("the form offers every preset", async () => {
    const page = await visit();
    await page.check(`[name=game][value=${game}]`);
    await expect.poll(() => page.locator("[name=preset] ~ code").allInnerTexts()).toEqual(presets);
  });

  test.each(presets)(
    "a hand at %s is played by touch at both sizes, and its deal verified",
    async (preset) => {
      const page = await visit({ device: PHONE });
      await deal(page, game, preset);
      for (const size of [SIDEWAYS, UPRIGHT]) {
        await page.setViewportSize(size);
        if (await decision(page)) await expect.poll(() => outOfReach(page)).toEqual([]);
        await followHints(page, preset === presets[0] && size === UPRIGHT ? Infinity : 2, "tap");
      }
      // One hand of each game is tapped to its end, and a trustee finishes the others.
      if (await decision(page)) await click(page, "Trustee");
      await page.locator(".result").waitFor();
      const scores = await page.locator(".result td:nth-child(2)").allInnerTexts();
      expect(scores.reduce((sum, score) => sum + Number(score), 0)).toBe(0);

      await click(page, "Replay this hand");
      await textOf(page, ".verified").toContain("Verified");
      expect(await page.innerText(".unproved")).not.toMatch(/How the hand ended|seed was fixed/);
      await click(page, "Last step");
      await expect.poll(() => page.locator(".result td:nth-child(2)").allInnerTexts()).toEqual(scores);
    },
  );
}
