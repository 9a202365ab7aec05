import { type Card, Phase } from "caipan/browser";

import { isDoudizhu, type Table, type View, wildRanks } from "../games";
import { moveName, reading } from "../words/moves";
import { counted, noted, say, seatName, signed } from "../words/say";
import { lastChoice, standing } from "../words/standing";
import { Cards, facesOf, inHandOrder } from "./cards";
import type { LastPlay } from "./story";

interface Props {
  view: View;
  table: Table;
  seat: number;
  place: string;
  isYou: boolean;
  /** Its cards, where they lie face up. */
  open: Card[] | undefined;
  /** Its play, if that ended the last trick. */
  cleared: LastPlay | undefined;
  total: bigint | undefined;
}

export function Seat({ view, table, seat, place, isYou, open, cleared, total }: Props) {
  const wilds = wildRanks(table);
  const waiting = view.waitingSeats.includes(seat);
  return (
    <section class={`seat ${place} ${waiting ? "waiting" : ""}`} aria-label={seatName(seat)}>
      <div class="plate">
        <b>{noted(seatName(seat), isYou ? say("table.you") : "")}</b>
        <span class="count">{counted(table.seats[seat]?.cardCount ?? 0)}</span>
        {!!total && (
          <span>
            {say("table.total")} {signed(total)}
          </span>
        )}
        {standing(table, seat, view.viewer ?? 0).map((badge) => (
          <span class="badge" key={badge}>
            {badge}
          </span>
        ))}
        {waiting && <span class="unseen">{say("table.on_turn")}</span>}
      </div>
      {!!open?.length && (
        <div class="open">
          <Cards cards={inHandOrder(open, wilds)} wilds={wilds} />
        </div>
      )}
      <div class={`move ${table.lastSeat === seat ? "to-beat" : ""}`}>
        <LastMove view={view} table={table} seat={seat} cleared={cleared} />
      </div>
    </section>
  );
}

function LastMove({ view, table, seat, cleared }: Pick<Props, "view" | "table" | "seat" | "cleared">) {
  const wilds = wildRanks(table);
  const action = cleared?.action ?? table.seats[seat]?.lastAction;
  if (action?.cards.length) {
    return (
      <>
        <Cards cards={facesOf(action, wilds)} wilds={wilds} />
        {cleared?.wonTrick ? (
          <small>{say("table.won_trick")}</small>
        ) : (
          action.cards.length > 3 && <small>{reading(action) || counted(action.cards.length)}</small>
        )}
      </>
    );
  }
  const beforePlay = view.phase === Phase.BIDDING && isDoudizhu(table);
  const words = action ? moveName(action) : beforePlay && lastChoice(table, seat);
  return words ? <span class="bubble">{words}</span> : null;
}
