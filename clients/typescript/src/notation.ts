// Cards as people type them: `77TB`, `7,7,10,小王`, `♠7 ♥7 ♦T B`. A browser can run this.

import { create } from "@bufbuild/protobuf";

import { type Card, CardSchema, Rank, Suit } from "./gen/caipan/common/v1/cards_pb.js";

const LETTERS = "3456789TJQKA2BR";
const RANKS = new Map<string, Rank>([
  ...Array.from(LETTERS, (letter, index): [string, Rank] => [letter, Rank.THREE + index]),
  ["10", Rank.TEN],
  ["小王", Rank.SMALL_JOKER],
  ["大王", Rank.BIG_JOKER],
]);
const SUIT_NAMES = new Map<Suit, string[]>([
  [Suit.SPADES, ["♠", "♤", "黑桃"]],
  [Suit.HEARTS, ["♥", "♡", "❤", "红桃", "红心"]],
  [Suit.CLUBS, ["♣", "♧", "梅花", "草花"]],
  [Suit.DIAMONDS, ["♦", "♢", "◆", "◇", "方块", "方片"]],
]);
const SUITS = new Map([...SUIT_NAMES].flatMap(([suit, names]) => names.map((name) => [name, suit] as const)));
const SYMBOL = new RegExp([...RANKS.keys(), ...SUITS.keys(), "."].join("|"), "gu");
// Not NFKC, which reads ² as 2.
const FULL_WIDTH = /[！-～]/g;
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g;

/** Text that cannot be read as cards, or a value that is no rank or suit. */
export class NotationError extends Error {
  override name = "NotationError";
}

/** The cards in the order typed. One without a suit has `Suit.UNSPECIFIED`. */
export function parseCards(text: string): Card[] {
  const plain = text.replace(INVISIBLE, "").replace(FULL_WIDTH, halfWidth).toUpperCase();
  const words = plain.split(/[\s,、]+/).map(symbolsOf);
  // Where a suit stands apart from its rank, the spaces do not mark where cards end.
  const loose = words.some((word) => word.length === 1 && SUITS.has(word.join()));
  return (loose ? [words.flat()] : words).flatMap(cardsOf);
}

/** The ranks in the order typed. Suits are read, and dropped. */
export function parseRanks(text: string): Rank[] {
  return parseCards(text).map((card) => card.rank);
}

/** Such as `♠7 ♥T B`. */
export function formatCards(cards: readonly { rank: Rank; suit?: Suit }[]): string {
  return cards.map((card) => suitSymbol(card.suit) + formatRanks([card.rank])).join(" ");
}

/** Such as `77TB`. */
export function formatRanks(ranks: readonly Rank[]): string {
  return ranks.map((rank) => LETTERS[rank - Rank.THREE] ?? fail(`${rank} is not a Rank`)).join("");
}

function halfWidth(character: string): string {
  return String.fromCharCode(character.charCodeAt(0) - 0xfee0);
}

function suitSymbol(suit = Suit.UNSPECIFIED): string {
  return suit === Suit.UNSPECIFIED ? "" : (SUIT_NAMES.get(suit)?.[0] ?? fail(`${suit} is not a Suit`));
}

function symbolsOf(word: string): string[] {
  const symbols: string[] = word.match(SYMBOL) ?? [];
  const unknown = symbols.find((symbol) => !RANKS.has(symbol) && !SUITS.has(symbol));
  if (unknown === undefined) return symbols;
  const quoted = JSON.stringify(unknown);
  if ("王🃏".includes(unknown)) fail(`${quoted} could be either joker; write B (小王) or R (大王)`);
  return fail(`${quoted} is not a card; the ranks are 3 to 9, T or 10, J, Q, K, A, 2, B and R`);
}

/** Cards written without spaces. Either none has a suit, or all but the jokers do, on the same side. */
function cardsOf(word: string[]): Card[] {
  const suits = word.flatMap((symbol) => SUITS.get(symbol) ?? []);
  const ranks = word.flatMap((symbol) => RANKS.get(symbol) ?? []);
  const shape = word
    .map((symbol) => (SUITS.has(symbol) ? "s" : isJoker(RANKS.get(symbol)) ? "j" : "r"))
    .join("");
  if (suits.length > 0 && !/^(sr|j)*$|^(rs|j)*$/.test(shape)) {
    if (suits.length <= ranks.filter((rank) => !isJoker(rank)).length) {
      fail("it is ambiguous which cards a suit belongs to; write each card apart, such as ♠7 8 or 7 ♠8");
    }
    fail(ranks.some(isJoker) ? "a joker has no suit" : "a suit has no rank beside it");
  }
  return ranks.map((rank) =>
    create(CardSchema, { rank, suit: isJoker(rank) ? Suit.UNSPECIFIED : suits.shift() }),
  );
}

function isJoker(rank: Rank | undefined): boolean {
  return rank === Rank.SMALL_JOKER || rank === Rank.BIG_JOKER;
}

function fail(problem: string): never {
  throw new NotationError(problem);
}
