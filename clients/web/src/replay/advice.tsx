import { Level, Phase } from "caipan/browser";

import { forStep } from "../api/purposes";
import { referee } from "../api/referee";
import { useAnswer } from "../api/use-answer";
import { type Game, type Turn, wildRanks } from "../games";
import { botMove } from "../play/advice";
import { buttonName } from "../play/button-name";
import { MoveShown } from "../table/cards";
import { say, seatName } from "../words/say";

/** What the strong player would do for a seat that is waiting. */
export function Advice({ game, turn, seat, step }: { game: Game; turn: Turn; seat: number; step: number }) {
  const [advice, fresh] = useAnswer(async () => {
    const omitLegalActions = turn.phase === Phase.PLAYING;
    const options = { viewSeats: [seat], omitHands: true, omitLegalActions, history: true };
    const [view] = (await referee(game, forStep(step)).getTurn({ state: turn.state, options })).views;
    const action = view && (await botMove(view, Level.STRONG, forStep(step)));
    return action && { view, action };
  }, [turn, seat]);
  return (
    <p class="advice">
      {/* An answer for another seat would show that seat's cards. */}
      {fresh && advice && turn.table && (
        <>
          {say("replay.advice", { seat: seatName(seat) })}{" "}
          <MoveShown
            action={advice.action}
            name={buttonName(advice.view, advice.action)}
            wilds={wildRanks(turn.table)}
          />
        </>
      )}
    </p>
  );
}
