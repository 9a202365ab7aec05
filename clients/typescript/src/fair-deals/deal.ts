// Version 1 of the shuffle.

import { create } from "@bufbuild/protobuf";
import { bytesToHex } from "@noble/hashes/utils";

import { type Card, CardSchema, Rank, Suit } from "../gen/caipan/common/v1/cards_pb.js";
import { Deck, Wild } from "../gen/caipan/doudizhu/v1/rules_pb.js";
import { dealKey, hash } from "./seeds.js";
import { Stream } from "./stream.js";

export const SHUFFLE_VERSION = 1;

/** What decides a deal. A finished hand's `view.proof` has these fields. */
export interface DealInputs {
  seed: Uint8Array;
  /** The players' contributions, by seat. */
  entropy?: readonly Uint8Array[];
  redeals?: number;
}

export interface DoudizhuDeal {
  handId: string;
  /** By seat, sorted, before the landlord takes the kitty. */
  hands: Card[][];
  kitty: Card[];
  firstBidder: number;
  /** UNSPECIFIED at a table without wild cards. */
  wildRank: Rank;
}

export interface GoujiDeal {
  handId: string;
  /** By seat, sorted, before tribute. */
  hands: Card[][];
  /** The seat that leads if this is a match's first hand. */
  leader: number;
}

const SUITS = [Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS];
const KITTY = 3;

/** The cards that these inputs give. `rules` are the table's resolved rules, as in `view.table.rules`. */
export function dealDoudizhu(inputs: DealInputs, rules: { deck?: Deck; wild?: Wild }): DoudizhuDeal {
  const { deck, wild } = rules;
  if (deck !== Deck.DECK_42 && deck !== Deck.DECK_54)
    throw new RangeError("rules.deck is missing or unknown");
  if (wild !== Wild.RANDOM && wild !== Wild.KITTY && wild !== Wild.NONE) {
    throw new RangeError("rules.wild is missing or unknown");
  }
  const lowest = deck === Deck.DECK_42 ? Rank.SIX : Rank.THREE;
  const { key, handId, cards, drawn, redeals } = shuffle(inputs, 3, sortedDeck(lowest, 1));
  const kitty = cards.splice(-KITTY);
  const middle = kitty[1]?.rank ?? Rank.UNSPECIFIED;
  const random = lowest + new Stream(key, "wild", redeals).below(Rank.SMALL_JOKER - lowest);
  const named = wild === Wild.KITTY && middle < Rank.SMALL_JOKER ? middle : random;
  const wildRank = wild === Wild.NONE ? Rank.UNSPECIFIED : named;
  return { handId, hands: handsOf(cards, 3), kitty, firstBidder: (drawn + redeals) % 3, wildRank };
}

/** The cards that these inputs give. */
export function dealGouji(inputs: DealInputs): GoujiDeal {
  const { handId, cards, drawn } = shuffle(inputs, 6, sortedDeck(Rank.THREE, 4));
  return { handId, hands: handsOf(cards, 6), leader: drawn };
}

export function sorted(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => a.rank - b.rank || a.suit - b.suit);
}

function sortedDeck(lowest: Rank, copies: number): Card[] {
  const cards = [];
  for (let rank = lowest; rank <= Rank.BIG_JOKER; rank++) {
    for (const suit of rank < Rank.SMALL_JOKER ? SUITS : [Suit.UNSPECIFIED]) {
      for (let copy = 0; copy < copies; copy++) cards.push(create(CardSchema, { rank, suit }));
    }
  }
  return cards;
}

function shuffle({ seed, entropy = [], redeals = 0 }: DealInputs, seats: number, cards: Card[]) {
  if (redeals !== redeals >>> 0) throw new RangeError("redeals must be a whole number, 0 or more");
  const key = dealKey(seed, entropy, seats);
  const stream = new Stream(key, "cards", redeals);
  for (let i = cards.length - 1; i > 0; i--) {
    const j = stream.below(i + 1);
    [cards[i], cards[j]] = [cards[j], cards[i]] as [Card, Card];
  }
  const handId = bytesToHex(hash("caipan/v1/hand", key).subarray(0, 16));
  return { key, handId, cards, redeals, drawn: new Stream(key, "seat", 0).below(seats) };
}

function handsOf(cards: Card[], seats: number): Card[][] {
  const size = cards.length / seats;
  return Array.from({ length: seats }, (_, seat) => sorted(cards.slice(seat * size, (seat + 1) * size)));
}
