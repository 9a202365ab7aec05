import { fileURLToPath } from "node:url";

import { clone, toJsonString } from "@bufbuild/protobuf";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { assert, describe, expect, onTestFinished, test } from "vitest";

import * as fair from "../src/fair-deals/index.js";
import { Stream } from "../src/fair-deals/stream.js";
import { ActionType, doudizhu, formatCards, formatRanks, parseCards, Rank } from "../src/index.js";
import { open, readJson, variable } from "./support.js";

const { Deck, Wild } = doudizhu;
const SEAT = 1;
const OPTIONS = { viewSeats: [SEAT] };

/** Plays a hand in which seat 1 contributes, and keeps what that player would. */
async function doudizhuHand(rules: { deck?: doudizhu.Deck; wild?: doudizhu.Wild } = {}, redeals = 0) {
  const client = open().doudizhu;
  const [seed, entropy] = [fair.newSeed(), fair.newSeed()];
  let turn = await client.deal({
    seed,
    entropy: [new Uint8Array(), entropy],
    rules: { ...rules, forcedBid: false },
  });
  for (let pass = 0; pass < 3 * redeals; pass++) turn = await client.act(turn, { type: ActionType.PASS });
  const hands = turn.hands.map((hand) => hand.cards);
  turn = await client.act(turn, { type: ActionType.BID, points: 3 });
  while (turn.timeoutAction) turn = await client.act(turn, turn.timeoutAction, OPTIONS);
  const witnessed = {
    commitment: fair.commitment(seed),
    seat: SEAT,
    rules,
    entropy,
    hand: hands[SEAT] ?? [],
    redeals,
  };
  return { view: turn.views[0] ?? assert.fail(), witnessed, hands };
}

describe("the published vectors", () => {
  interface Vector {
    [key: string]: unknown;
    seed: string;
    entropy: string[];
    redeals: number;
    deck?: doudizhu.Deck;
    wild?: "random" | "kitty" | "none";
  }
  type Draws = { key: string; purpose: string; redeals: number; bound: number; draws: number[] };
  const vectors = readJson("tests/engine/shuffle_vectors.json") as { streams: Draws[]; deals: Vector[] };

  test.each(vectors.streams)("$purpose below $bound", ({ key, purpose, redeals, bound, draws }) => {
    const stream = new Stream(hexToBytes(key), purpose, redeals);
    expect(draws.map(() => stream.below(bound))).toEqual(draws);
  });

  test.each(vectors.deals)("deal %#", (vector) => {
    const inputs = {
      seed: hexToBytes(vector.seed),
      entropy: vector.entropy.map(hexToBytes),
      redeals: vector.redeals,
    };
    const wild = vector.wild && { random: Wild.RANDOM, kitty: Wild.KITTY, none: Wild.NONE }[vector.wild];
    const deal = wild ? fair.dealDoudizhu(inputs, { deck: vector.deck, wild }) : fair.dealGouji(inputs);
    expect(vector).toMatchObject({
      commitment: bytesToHex(fair.commitment(inputs.seed)),
      hand_id: deal.handId,
      hands: deal.hands.map(formatCards),
      first_seat: "kitty" in deal ? deal.firstBidder : deal.leader,
      ...("kitty" in deal && { kitty: formatCards(deal.kitty) }),
    });
    if ("kitty" in deal) expect(formatRanks([deal.wildRank].filter(Boolean))).toBe(vector.wild_rank);
  });
});

describe("hands from a live server", () => {
  test.each([
    [Deck.DECK_42, Wild.RANDOM, 0],
    [Deck.DECK_42, Wild.KITTY, 1],
    [Deck.DECK_54, Wild.RANDOM, 2],
    [Deck.DECK_54, Wild.NONE, 0],
  ])("Dou Dizhu with deck %i, wild %i and %i re-deals", async (deck, wild, redeals) => {
    const { view, witnessed, hands } = await doudizhuHand({ deck, wild }, redeals);
    expect(fair.checkDoudizhuDeal(view, witnessed).hands).toEqual(hands);
  });

  test("two Gouji hands, the second led by the last place", async () => {
    const client = open().gouji;
    let last: { state: Uint8Array; place: number | undefined } | undefined;
    for (let round = 0; round < 2; round++) {
      const [seed, entropy, rules] = [
        fair.newSeed(),
        fair.newSeed(),
        { placePoints: [3n, 2n, 1n, -1n, -2n, -3n] },
      ];
      let turn = await client.deal({
        seed,
        entropy: [new Uint8Array(), entropy],
        rules,
        previousState: last?.state,
      });
      const hands = turn.hands.map((hand) => hand.cards);
      for (let seat = 0; seat < 6 && !turn.result; seat++) {
        turn = await client.setTrustee({ state: turn.state, seat, enabled: true, options: OPTIONS });
      }
      const view = turn.views[0] ?? assert.fail();
      const witnessed = {
        commitment: fair.commitment(seed),
        seat: SEAT,
        rules,
        entropy,
        hand: hands[SEAT] ?? [],
        redeals: 0,
      };
      const deal = fair.checkGoujiDeal(view, { ...witnessed, lastPlace: last?.place });
      expect(deal.hands).toEqual(hands);
      expect(() => fair.checkGoujiDeal(view, { ...witnessed, lastPlace: (deal.leader + 1) % 6 })).toThrow(
        "first",
      );
      last = { state: turn.state, place: turn.result?.places[5] };
    }
  });

  test("every check can fail", async () => {
    const { view, witnessed, hands } = await doudizhuHand();
    const { firstBidder } = fair.checkDoudizhuDeal(view, witnessed);
    const frauds: [fair.DealCheck, { proof?: object; table?: object; seen?: Partial<typeof witnessed> }][] = [
      ["checkable", { proof: { checkable: false } }],
      ["version", { proof: { shuffleVersion: 2 } }],
      ["seed", { proof: { seed: new Uint8Array() } }],
      [
        "commitment",
        { proof: { seed: new Uint8Array(32), commitment: fair.commitment(new Uint8Array(32)) } },
      ],
      ["seat", { seen: { seat: 0 } }],
      ["entropy", { proof: { entropy: [witnessed.entropy] } }],
      ["rules", { seen: { rules: { deck: Deck.DECK_54 } } }],
      ["rules", { table: { rules: undefined } }],
      ["redeals", { proof: { redeals: 1 } }],
      ["handId", { proof: { entropy: [Uint8Array.of(1), witnessed.entropy] } }],
      ["hand", { seen: { hand: hands[0] } }],
      ["kitty", { table: { kitty: parseCards("♠3 ♠4 ♠5") } }],
      ["wildRank", { table: { wildRank: Rank.THREE } }],
      ["firstSeat", { table: { firstBidder: (firstBidder + 1) % 3 } }],
    ];
    for (const [check, { proof, table, seen }] of frauds) {
      const forged = clone(doudizhu.ViewSchema, view);
      Object.assign(forged.proof ?? {}, proof);
      Object.assign(forged.table ?? {}, table);
      expect(() => fair.checkDoudizhuDeal(forged, { ...witnessed, ...seen }), check).toThrow(
        new fair.DealMismatch(check),
      );
    }
  });
});

test("a browser checks a deal", async () => {
  const { view, witnessed, hands } = await doudizhuHand();
  const bytes = (value: Uint8Array) => `Uint8Array.of(${value.join()})`;
  // For a browser, esbuild fails on any import of Node's own modules, and so of gRPC.
  const bundle = await build({
    bundle: true,
    write: false,
    platform: "browser",
    stdin: {
      resolveDir: fileURLToPath(new URL("../src", import.meta.url)),
      contents: `
        import { fromJson } from "@bufbuild/protobuf";
        import { checkDoudizhuDeal, newSeed } from "./fair-deals/index.js";
        import { ViewSchema } from "./messages/doudizhu.js";
        import { formatCards, parseCards } from "./notation.js";
        const view = fromJson(ViewSchema, ${toJsonString(doudizhu.ViewSchema, view)});
        const seen = { commitment: ${bytes(witnessed.commitment)}, entropy: ${bytes(witnessed.entropy)},
          seat: ${SEAT}, rules: {}, redeals: 0, hand: parseCards("${formatCards(witnessed.hand)}") };
        window.hands = checkDoudizhuDeal(view, seen).hands.map(formatCards);
        try { checkDoudizhuDeal(view, { ...seen, commitment: newSeed() }); } catch (error) { window.failed = error.check; }`,
    },
  });
  const browser = await chromium.launch({
    executablePath: variable("CHROMIUM"),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle.outputFiles[0]?.text });
  expect(await page.evaluate("[window.hands, window.failed]")).toEqual([
    hands.map(formatCards),
    "commitment",
  ]);
});
