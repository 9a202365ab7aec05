import { describe, expect, test } from "vitest";

import { outOfReach, PHONE, SIDEWAYS, stroke, UPRIGHT } from "./phone";
import { cardsIn, matchAfter, seeded, sitAt, textOf } from "./support";

describe.each([UPRIGHT, SIDEWAYS])("at $width by $height", (size) => {
  async function onPhone(record: string) {
    // Totals make each seat's plate longer.
    const { match } = await matchAfter(record);
    const kept = { language: "zh", match: { ...match, totals: match.totals.map(() => "-120") } };
    const page = await sitAt(record, { device: PHONE, kept });
    await page.setViewportSize(size);
    return page;
  }

  test("all of 54 cards are in reach, a stroke along them sweeps, and one across them scrolls", async () => {
    const page = await onPhone(`${seeded("gouji")}[Rules "deck=324"]\n[Leader "0"]`);
    const raised = () => expect.poll(() => cardsIn(page, ".hand [aria-pressed=true]"));
    expect(await cardsIn(page, ".hand")).toHaveLength(54);
    await expect.poll(() => outOfReach(page)).toEqual([]);
    await page.tap('[data-at="53"]', { position: { x: 12, y: 20 } });
    await raised().toHaveLength(1);
    await stroke(page, 0, 46, 0);
    await raised().toHaveLength(4);
    await stroke(page, 30, 0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await raised().toHaveLength(4);
  });

  test("a landlord of four has 33 cards in reach, beside three open hands", async () => {
    const tags = '[Preset "four_player"]\n[Rules "open_hands=on"]\n[FirstBidder "0"]\n0: bid 3';
    const page = await onPhone(seeded("doudizhu") + tags);
    expect([await cardsIn(page, ".hand"), await cardsIn(page, ".open")].map(({ length }) => length)).toEqual([
      33, 75,
    ]);
    await expect.poll(() => outOfReach(page)).toEqual([]);
    await textOf(page, ".controls p").toBe("该你先出牌。");
  });
});
