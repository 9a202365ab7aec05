// The referee's grades for a record's moves.

import type { Rank } from "caipan/browser";
import { useState } from "preact/hooks";

import { useAnswer } from "../api/use-answer";
import type { Action, Game } from "../games";
import type { Opened } from "../replay/record";
import { MoveShown } from "../table/cards";
import { rankName } from "../words/moves";
import { say, seatName } from "../words/say";
import { reviewOf } from "./ask";
import { Graph } from "./graph";
import { gradeOf, isMistake, type ReviewedMove, valueText } from "./values";

interface Props {
  opened: Opened;
  /** Another seat's values and better moves tell of its cards, so a viewer is shown only its own. */
  viewer: number | undefined;
  wilds: Rank[];
  step: number;
  onStep: (step: number) => void;
}

/** Scrolls the list alone, since scrollIntoView would move the page away from the table too. */
function centreInList(row: HTMLElement | null) {
  const list = row?.closest("ol");
  if (row && list) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}

export function Review({ opened: { game, text, stepLines }, viewer, wilds, step, onStep }: Props) {
  const [wanted, setWanted] = useState(false);
  const [review] = useAnswer(() => (wanted ? reviewOf(game, text) : undefined), [wanted, text]);
  if (!review) {
    return (
      <div class="row tools">
        <button class="primary" disabled={wanted} onClick={() => setWanted(true)}>
          {say(wanted ? "review.working" : "review.start")}
        </button>
      </div>
    );
  }
  const isShown = ({ seat }: { seat: number }) => viewer === undefined || seat === viewer;
  const moves = review.moves.filter(isShown);
  const current = moves.find((move) => move.step === step + 1);
  return (
    <section class="panel review" aria-label={say("review.title")}>
      <div>
        <Graph game={game} moves={moves} steps={stepLines.length} step={step} onStep={onStep} />
        <ul class="summary">
          {review.seats.filter(isShown).map(({ seat, decisions, meanLoss, blunders }) => (
            <li key={seat}>
              <b class={`of-seat-${seat}`}>{seatName(seat)}</b>{" "}
              {say("review.seat", { decisions, loss: valueText(game, meanLoss, 1), blunders })}
            </li>
          ))}
        </ul>
      </div>
      <div>
        <p class="better" role="status">
          {current ? (
            <Judgement game={game} move={current} wilds={wilds} nameAt={review.nameAt} />
          ) : (
            say("review.pick")
          )}
        </p>
        <ol class="graded">
          {moves.map((move) => (
            <li key={move.step}>
              <button
                ref={move === current ? centreInList : null}
                aria-pressed={move === current}
                onClick={() => onStep(move.step - 1)}
              >
                <span class="muted">{move.step}</span>
                <span class={`of-seat-${move.seat}`}>{seatName(move.seat)}</span>
                <span>
                  {move.played &&
                    (move.played.ranks.map(rankName).join(" ") || review.nameAt(move.step, move.played))}
                </span>
                {isMistake(move) && <b class={gradeOf(move)}>{say(`grade.${gradeOf(move)}`)}</b>}
              </button>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

interface Judged {
  game: Game;
  move: ReviewedMove;
  wilds: Rank[];
  nameAt: (step: number, action: Action) => string;
}

function Judgement({ game, move, wilds, nameAt }: Judged) {
  const [played, best] = [valueText(game, move.playedValue), valueText(game, move.bestValue)];
  return (
    <>
      <b class={gradeOf(move)}>{say(`grade.${gradeOf(move)}`)}</b>
      {move.loss > 0 && move.best ? (
        <>
          {say("review.better", { played, best })}{" "}
          <MoveShown action={move.best} name={nameAt(move.step, move.best)} wilds={wilds} />
        </>
      ) : (
        played
      )}
    </>
  );
}
