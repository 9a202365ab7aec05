import { Rank, Suit } from "caipan/browser";

import { type Action, isDoudizhu } from "../games";
import { isJoker, rankName, reading, suitSymbol } from "../words/moves";
import { nameOf, noted, say } from "../words/say";
import { Emblem, hasEmblem } from "./emblem";

export interface Face {
  rank: Rank;
  suit?: Suit;
  /** The rank that a wild card stands for in a play. */
  as?: Rank | undefined;
}

export function CardFace({ card, wilds }: { card: Face; wilds: Rank[] }) {
  const { rank, suit = Suit.UNSPECIFIED, as = rank } = card;
  const wild = wilds.includes(rank);
  const red = rank === Rank.BIG_JOKER || suit === Suit.HEARTS || suit === Suit.DIAMONDS;
  const name = `${say(`suit.${nameOf(Suit, suit)}`)} ${rankName(rank)}`.trim();
  const label =
    as === rank
      ? noted(name, wild ? say("card.wild") : "")
      : say("card.stands_for", { card: name, rank: rankName(as) });
  return (
    <span
      class={`card ${red ? "red" : ""} ${wild ? "wild" : ""}`}
      role="img"
      aria-label={label}
      title={label}
    >
      {isJoker(rank) ? (
        <b class="joker">
          {Array.from(say(`card.${nameOf(Rank, rank)}_face`), (letter) => (
            <span>{letter}</span>
          ))}
        </b>
      ) : (
        <>
          <b class={as === Rank.TEN ? "ten" : ""}>{rankName(as)}</b>
          {as === rank ? <i>{wild ? "★" : suitSymbol(suit)}</i> : <s>{rankName(rank)}</s>}
        </>
      )}
      <span class="pip">{hasEmblem(rank) && !wild ? <Emblem rank={rank} /> : suitSymbol(suit)}</span>
    </span>
  );
}

export function Cards({ cards, wilds }: { cards: Face[]; wilds: Rank[] }) {
  return (
    <span class="cards">
      {cards.map((card, i) => (
        <CardFace key={i} card={card} wilds={wilds} />
      ))}
    </span>
  );
}

/** Any action: its reading or else `name`, and its cards if it has some. */
export function MoveShown({ action, name, wilds }: { action: Action; name: string; wilds: Rank[] }) {
  return (
    <>
      {reading(action) || name} <Cards cards={facesOf(action, wilds)} wilds={wilds} />
    </>
  );
}

/** A play's cards, with each wild card among those that it stands for, and the largest group first. */
export function facesOf(action: Action, wilds: Rank[]): Face[] {
  const cards: Face[] = action.cards.length ? action.cards : action.ranks.map((rank) => ({ rank }));
  const standIns = isDoudizhu(action) ? [...action.wildsAs] : [];
  const take = (at: number) => (at < 0 ? undefined : standIns.splice(at, 1)[0]);
  // The referee names the ranks, but not which wild card takes which. One that can be itself is drawn as itself.
  const own = cards.map(({ rank }) => (wilds.includes(rank) ? take(standIns.indexOf(rank)) : rank));
  const faces = cards.map((card, i) => ({ ...card, as: own[i] ?? take(0) ?? card.rank }));
  const size = (rank: Rank) => faces.filter(({ as }) => as === rank).length;
  return faces.sort((a, b) => size(b.as) - size(a.as) || a.as - b.as);
}

/** Wild cards first, and then from the highest down. */
export function inHandOrder<C extends Face>(cards: C[], wilds: Rank[]): C[] {
  const wildness = (card: C) => Number(wilds.includes(card.rank));
  return cards.toSorted((a, b) => wildness(b) - wildness(a) || b.rank - a.rank);
}
