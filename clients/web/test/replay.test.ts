import { readFileSync } from "node:fs";

import { commitment } from "caipan/browser";
import { expect, test } from "vitest";

import { caipan } from "./server";
import { cardsIn, chosen, click, opening, paste, seeded, textOf, visit } from "./support";

const HAND = `[Game "doudizhu"]
[Hand0 "789TQ AA K"]
[Hand1 "66 9 BR"]
[Hand2 "8 TT JJ 2"]
[FirstBidder "0"]
[WildRank "Q"]
0: bid 2
0: 789TQ as straight J
`;

test("an illegal step is shown in place, after the good ones", async () => {
  const page = await opening(`${HAND}1: 66\n2: pass`);
  await textOf(page, ".problem").toMatch(/Line 9: Those cards do not beat the last play.\s+1: 66/);
  await page.click("summary");
  await textOf(page, "mark").toContain("1: 66");
  await textOf(page, "output").toBe("2/2");
  await textOf(page, ".advice").toContain("Seat 1");
  expect((await cardsIn(page, ".bottom .move")).at(-1)).toMatch(/wild \w+ Q, as J/);
  expect(await cardsIn(page, ".open")).toHaveLength(11);
  await page.selectOption("select", "1");
  await expect.poll(() => cardsIn(page, ".open")).toEqual([]);
  expect(await page.locator(".record, .problem code").count()).toBe(0);
  await page.fill("[type=range]", "1");
  await textOf(page, ".log li").toBe("The wild rank is Q.");
});

test("an unreadable step keeps the good part, and a bad header is explained", async () => {
  const page = await opening(`${HAND}1: 3-7\n[Note "after the steps"]`);
  await textOf(page, ".problem").toContain("Line 9");
  await textOf(page, "output").toBe("2/2");
  await click(page, "中文");
  await textOf(page, ".problem").toContain("第 9 行：分不清“-”");
  await click(page, "English");
  await click(page, "Another record");
  await paste(page, `[Sed "1"]\n${HAND}`);
  await textOf(page, ".problem").toContain("Line 1: ");
});

test("HTML in a record stays text, and is saved as it came", async () => {
  const page = await visit();
  const html = `<img src=x onerror="document.title='run'"><script>alert(1)</script>`;
  const record = `[Note "${html}"]\n${HAND}1: 66 # ${html}`;
  await paste(page, record);
  await textOf(page, ".note").toBe(`Note: ${html}`);
  expect(await page.locator("body img, body script").count()).toBe(0);
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save the record")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(record);
});

test("a note after the steps is no fault, and an ambiguous step lists its readings", async () => {
  const page = await opening(`${HAND}[Note "afterwards"]`);
  await textOf(page, "output").toBe("0/2");
  await textOf(page, ".note").toBe("Note: afterwards");
  await click(page, "Another record");
  await paste(page, HAND.replace(" as straight J", ""));
  await textOf(page, ".problem").toMatch(/as straight J.*as straight T/);
});

test("a commitment may be pasted untidily, and only a sound record is verified", async () => {
  const record = `${seeded("doudizhu")}[Preset "classic"]\n[FirstBidder "0"]\n0: bid 3\n0: resign`;
  const right = Buffer.from(commitment(Buffer.alloc(32, 1))).toString("hex");
  const page = await opening(record);
  await textOf(page, ".consistent").toContain("follow from the seed");
  for (const [typed, verdict] of [
    ["ab".repeat(32), "Failed: the seed is not"],
    [`0x${right.slice(0, 9)} \u200b${right.slice(9).toUpperCase()}`, "Verified in this browser"],
    [right.slice(1), "That is a typing error"],
  ] as const) {
    await page.fill(".field input", typed);
    await textOf(page, ".field + p").toContain(verdict);
  }
  for (const [text, verdict] of [
    [`${record}\n1: 3`, "Failed: the record has a fault."],
    [record.replace("0: resign", ""), "Verified only in part"],
  ] as const) {
    await click(page, "Another record");
    await paste(page, text);
    await page.fill(".field input", right);
    await textOf(page, ".field + p").toContain(verdict);
    expect(await page.locator(".verified").count()).toBe(0);
  }
});

test("the kitty is up with all the cards, and one seat is never shown another's advice", async () => {
  const page = await opening(`${seeded("doudizhu")}[Preset "classic"]\n[FirstBidder "0"]\n0: bid 3`);
  await expect.poll(() => cardsIn(page, ".status")).toHaveLength(3);
  await page.selectOption("select", "1");
  await expect.poll(() => cardsIn(page, ".status")).toEqual([]);
  await page.selectOption("select", "");
  await click(page, "Last step");
  await page.locator(".advice .card").first().waitFor();
  // No answer comes for the new viewer, so whatever is still visible is left over from the last.
  await page.route("**/Replay", () => undefined);
  await page.selectOption("select", "1");
  expect(await page.locator(".card:visible").count()).toBe(0);
});

test.each([1_200_000, 1_800_000])(
  "a file of %i bytes that is no record does not stop the next",
  async (size) => {
    const page = await visit({ kept: { screen: "replay" }, expected: /status of 400/ });
    const open = (text: string) =>
      page.setInputFiles("[type=file]", {
        name: "hand.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      });
    await open("x".repeat(size));
    await textOf(page, "main .problem").toMatch(/no record|too large/);
    await open(HAND);
    await textOf(page, "output").toBe("0/2");
  },
);

test("a huge text that an earlier page kept does not lock the screen", async () => {
  const page = await opening("x".repeat(1_800_000));
  await textOf(page, "main .problem").toContain("too large");
  await paste(page, HAND);
  await textOf(page, "output").toBe("0/2");
});

test("a review marks a mistake, and shows the better move", async () => {
  const record = chosen("doudizhu", "endgame", "32 A", '[Landlord "0"]', "0: 3", "1: A");
  const page = await opening(record);
  await click(page, "Review the moves");
  await textOf(page, ".summary").toMatch(
    /^Seat 0 choices: 1, .* blunders: 1\s+Seat 1 choices: 1, .* blunders: 0/,
  );
  await textOf(page, ".graded li").toMatch(/Seat 0\s+3\s+Blunder/);
  await click(page, "Last step");
  await click(page, "Step 1: Blunder");
  await textOf(page, "output").toBe("0/2");
  await expect.poll(() => cardsIn(page, ".better")).toEqual(["2"]);
  expect(await page.locator(".plot polyline").count()).toBe(2);
  await page.selectOption("select", "1");
  await textOf(page, ".summary").toMatch(/^Seat 1/);
  expect(await page.locator(".mark").count()).toBe(0);
});

test("advice and a review name a pass after what it declines", async () => {
  const steps = ["0: pass", "1: call", "2: pass"];
  const page = await opening(
    `${seeded("doudizhu")}[Preset "huanle"]\n[FirstBidder "0"]\n${steps.join("\n")}`,
  );
  await textOf(page, ".advice").toContain("Seat 0: no call");
  await click(page, "Review the moves");
  await textOf(page, ".graded").toMatch(/Seat 0\s+no call.*Seat 1\s+call.*Seat 2\s+no rob/s);
});

test("a Gouji hand is reviewed in points", async () => {
  const page = await opening(chosen("gouji", "duole", "56 67 7 8 9 T", '[Leader "0"]', "0: 5", "1: 6"));
  await click(page, "Review the moves");
  await textOf(page, ".summary").toMatch(/^Seat 0 choices: 1, mean loss: [\d.]+ pt/);
});

test.each([
  ["0: 王", "第 3 行：'王' 分不清大小王"],
  ['[Sed "1"]', "是不是 [Seed]？"],
  ['[Rules "base=0"]', "必须在 1 到 1,000,000 之间"],
  ['[Rules "deck=1"]', /^第 3 行：[^a-z]*(Rules|deck)[^a-z]*(deck)?[^a-z]*$/],
  ['[Entropy0 "xyz"]', /^第 3 行：Entropy0[^a-z]*$/],
])("the fault in %j is given in Chinese", async (lines, fault) => {
  const page = await opening(seeded("doudizhu") + lines, { kept: { language: "zh" } });
  await textOf(page, ".problem").toMatch(fault);
});

test("BJ is refused, on the line that the referee counts", async () => {
  const page = await opening(`${HAND}# a comment\u2028\n1: BJ`);
  await textOf(page, ".problem").toMatch(/Line 11: 'BJ' is a joker in some programs.*1: BJ/s);
});

test.each(["\r\n", "\r", "\u0085", "\u2028"])("lines that end in %j are marked as counted", async (end) => {
  const page = await opening(`${HAND}1: 66\n2: pass`.replaceAll("\n", end));
  await textOf(page, ".problem").toMatch(/Line 9: .*\s+1: 66/);
  await page.click("summary");
  await textOf(page, "mark").toMatch(/^1: 66 ← /);
});

test("a Gouji record's fault is about Gouji", async () => {
  const page = await opening(`{mine} [ga me "gouji"]\n[Kitty "345"]`);
  await textOf(page, ".problem").toContain("Line 2: gouji has no tag");
});

test.each([
  ["gouji", ""],
  [
    "doudizhu",
    '[Entropy1 "00ff"]\n[FirstBidder "1"]\n[Redeals "1"]\n[EarlierChanges "3"]\n[EarlierTurns "3"]',
  ],
])("what is not proved in %s is what caipan verify lists", async (game, tags) => {
  const [page, record] = [await visit(), seeded(game) + tags];
  await paste(page, record);
  const listed = caipan(record, "verify", "-", "--lang", "en").stdout.match(/(?<=^ {2}- ).*/gm);
  await expect.poll(() => page.locator(".unproved li").allInnerTexts()).toEqual(listed);
});

const rest = `]\n[Seed "${"01".repeat(32)}"]\n`;
test.each([
  ["GBK", Buffer.concat([Buffer.from("[Game "), Buffer.from("b9bbbcb6", "hex"), Buffer.from(rest)])],
  ["UTF-16", Buffer.from(`【ｇａｍｅ “够级”】${rest.slice(1)}`, "utf16le")],
])("a file in %s opens", async (_, buffer) => {
  const page = await visit();
  await click(page, "Replay");
  await page.setInputFiles("[type=file]", { name: "hand.txt", mimeType: "text/plain", buffer });
  await textOf(page, ".status").toContain("Gouji");
});
