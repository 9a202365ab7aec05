import { expect, test } from "vitest";

import savedMatches from "./saved-matches.json";
import {
  cardsIn,
  chosen,
  click,
  deal,
  decision,
  followHints,
  matchAfter,
  sitAt,
  sweep,
  textOf,
  visit,
} from "./support";

const WILD_LEAD = `[Game "doudizhu"]
[Hand0 "789TQ AA K"]
[Hand1 "66 9"]
[Hand2 "8 TT JJ 2"]
[FirstBidder "0"]
[WildRank "Q"]
0: bid 2`;

test("a reload resumes the hand", async () => {
  const page = await visit();
  await deal(page, "gouji", "duole");
  await followHints(page, 2);
  await textOf(page, ".status").toContain("Duole");
  const before = [await decision(page), await page.innerText(".felt")];
  await page.reload();
  await textOf(page, ".status").toContain("Duole");
  expect([await decision(page), await page.innerText(".felt")]).toEqual(before);
  await followHints(page, 1);
});

test("a refusal in either language, a sweep and a choice among readings", async () => {
  const page = await sitAt(WILD_LEAD);
  await sweep(page, 1);
  await sweep(page, 3);
  await click(page, "Play");
  await textOf(page, ".refusal").toBe("Those cards do not form a play.");
  await click(page, "中文");
  await textOf(page, ".refusal").toBe("这些牌不成牌型。");
  await textOf(page, ".log").toContain("你叫2分");
  await click(page, "English");
  await click(page, "Clear");
  await sweep(page, 1, 3);
  await expect.poll(async () => (await cardsIn(page, ".hand [aria-pressed=true]")).length).toBe(2);
  await click(page, "Clear");
  await sweep(page, 0);
  await sweep(page, 4, 7);
  await click(page, "Play");
  await page.click(".readings button:has-text('rank 10')");
  await textOf(page, ".log").toMatch(/You played .*straight, rank 10/);
});

test("the keyboard plays", async () => {
  const page = await sitAt(WILD_LEAD);
  await page.focus("[data-at='0']");
  for (const key of ["ArrowRight", "Space", "ArrowRight", "Space"])
    await page.keyboard.press(key, { delay: 50 });
  await textOf(page, ".controls p").toBe("pair");
  await page.keyboard.press("Enter");
  await textOf(page, ".log").toMatch(/You played .A .A/);
});

test("the play that won a trick stays in sight, though a big joker ends the trick at once", async () => {
  const page = await sitAt(chosen("gouji", "duole", "56 67 7 8 9 R", '[Leader "5"]', "5: R"));
  expect(await cardsIn(page, ".left.low .move")).toEqual(["big joker"]);
  await textOf(page, ".left.low .move").toContain("won the trick");
});

test("a bot's big joker is drawn as it is played", async () => {
  const page = await sitAt(chosen("gouji", "duole", "56 R4 4 4 4 4", '[Leader "0"]'), { kept: { pace: 1 } });
  await sweep(page, 0);
  await click(page, "Play");
  await page.locator('.move .card[aria-label="big joker"]').waitFor();
  await textOf(page, ".move:has(.card[aria-label='big joker'])").toContain("won the trick");
});

test("the log keeps a long hand from its start", async () => {
  const page = await visit();
  await deal(page, "gouji", "duole");
  await decision(page);
  const first = await page.locator(".log li").last().innerText();
  await click(page, "Trustee");
  await page.locator(".result").waitFor();
  const lines = await page.locator(".log li").allInnerTexts();
  expect([lines.length > 100, lines.at(-1)]).toEqual([true, first]);
});

test("a fault that the referee words only in English is named on the Chinese page", async () => {
  const page = await sitAt(WILD_LEAD, { expected: /status of 500/ });
  const json = { code: "internal", message: "the referee has a fault" };
  await page.route("**/Hint", (route) => route.fulfill({ status: 500, json }));
  await click(page, "Hint");
  await textOf(page, ".failure").toContain("the referee has a fault");
  await page.route("**/GetTurn", (route) => route.fulfill({ status: 500, json }));
  await click(page, "中文");
  await textOf(page, ".failure").toMatch(/^调用失败（INTERNAL）/);
});

test("wild cards that can be themselves are drawn so", async () => {
  const tags = ['[Landlord "0"]', '[WildRank "5"]', '[SkyWildRank "9"]'];
  const page = await sitAt(chosen("doudizhu", "tiandi", "♠5,♠6,♠7,♠8,♠9,3 4 K", ...tags));
  await sweep(page, 0, 4);
  await click(page, "Play");
  await page.click(".readings button:has-text('straight, rank 9')");
  await expect
    .poll(() => cardsIn(page, ".bottom .move"))
    .toEqual(["spade 5 (wild)", "spade 6", "spade 7", "spade 8", "spade 9 (wild)"]);
});

test("a saved hand that is damaged is explained, and another can be dealt", async () => {
  const { match, screen } = await matchAfter(WILD_LEAD);
  const page = await visit({
    expected: /status of 400/,
    kept: { screen, match: { ...match, state: "AAAA" } },
  });
  await textOf(page, ".failure").toContain("cannot read the saved hand");
  await click(page, "Rules");
  await deal(page, "doudizhu", "jj");
  await decision(page);
  expect(await page.locator(".failure").count()).toBe(0);
});

// The first release's page stored these, and its states were not sealed.
test.each(savedMatches)("a $game match that an earlier page saved goes on", async (saved) => {
  const page = await visit({ kept: { match: saved, screen: "table" } });
  await followHints(page, 1);
  await textOf(page, ".status").toContain("Hand 2");
  await textOf(page, ".bottom .plate").toContain(`+${saved.totals[0]}`);
});
