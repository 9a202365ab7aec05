// Plays a hand of each game to its end, with every seat following the referee's hints.

import { ActionType, connect, formatCards, formatRanks, parseRanks, Refused } from "caipan";

const client = connect(process.env.CAIPAN_ADDRESS, { apiKey: process.env.CAIPAN_API_KEY });

let doudizhu = await client.doudizhu.deal();
console.log(`Dou Dizhu: seat 0 holds ${formatCards(doudizhu.hands[0]?.cards ?? [])}`);
try {
  await client.doudizhu.act(doudizhu, { type: ActionType.PLAY, ranks: parseRanks("778") });
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  console.log(`Playing before the bidding is refused: ${error.message}`);
}
while (doudizhu.seat !== undefined) {
  const { views } = await client.doudizhu.getTurn({
    state: doudizhu.state,
    options: { viewSeats: [doudizhu.seat] },
  });
  const [best = {}] = await client.doudizhu.hint({ view: views[0], limit: 1 });
  doudizhu = await client.doudizhu.act(doudizhu, best);
}
console.log(
  `Dou Dizhu ends on ${formatRanks(doudizhu.table?.lastPlay?.ranks ?? [])}, with scores`,
  doudizhu.result?.scores.join(" "),
);

// Asking for every view with each move saves the GetTurn.
const options = { viewSeats: [0, 1, 2, 3, 4, 5], omitLegalActions: true };
let gouji = await client.gouji.deal({ options });
while (gouji.seat !== undefined) {
  const [best = {}] = await client.gouji.hint({ view: gouji.views[gouji.seat], limit: 1 });
  gouji = await client.gouji.act(gouji, best, options);
}
console.log("Gouji ends with scores", gouji.result?.scores.join(" "));

client.close();
