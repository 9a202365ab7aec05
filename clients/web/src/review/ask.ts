import { forPage } from "../api/purposes";
import { referee } from "../api/referee";
import type { Action, Game, View } from "../games";
import { buttonName } from "../play/button-name";
import { moveName } from "../words/moves";
import type { ReviewedMove } from "./values";

/** A record's review. Before play a pass is named after what it declines, which only that step's view tells. */
export async function reviewOf(game: Game, text: string) {
  const [service, source] = [referee(game, forPage("review")), { case: "text", value: text } as const];
  const review = await service.review({ source });
  const [moves, views] = [review.moves as ReviewedMove[], new Map<number, View | undefined>()];
  for (const { step, seat, played } of moves) {
    if (played?.ranks.length) break;
    const options = { viewSeats: [seat], omitHands: true };
    views.set(step, (await service.replay({ source, step: step - 1, options })).turn.views[0]);
  }
  function nameAt(step: number, action: Action) {
    const view = views.get(step);
    return view ? buttonName(view, action) : moveName(action);
  }
  return { moves, seats: review.seats, nameAt };
}
