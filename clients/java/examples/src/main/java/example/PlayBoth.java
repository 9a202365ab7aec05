package example;

import caipan.CaipanClient;
import caipan.DoudizhuClient;
import caipan.GoujiClient;
import caipan.Notation;
import caipan.RefusedException;
import caipan.common.v1.ActionType;
import caipan.common.v1.TurnOptions;
import caipan.doudizhu.v1.Action;
import caipan.doudizhu.v1.DealRequest;
import caipan.doudizhu.v1.HintRequest;
import caipan.doudizhu.v1.Turn;
import java.util.List;

/** Plays a hand of each game to its end, with every seat following the referee's hints. */
public final class PlayBoth {
  private PlayBoth() {}

  /** Reads CAIPAN_ADDRESS and CAIPAN_API_KEY. */
  public static void main(String[] arguments) {
    String address = System.getenv().getOrDefault("CAIPAN_ADDRESS", "127.0.0.1:50051");
    try (CaipanClient client =
        CaipanClient.builder(address).apiKey(System.getenv("CAIPAN_API_KEY")).build()) {
      playDoudizhu(client.doudizhu());
      playGouji(client.gouji());
    }
  }

  private static void playDoudizhu(DoudizhuClient game) {
    TurnOptions views = TurnOptions.newBuilder().addAllViewSeats(List.of(0, 1, 2)).build();
    Turn turn = game.deal(DealRequest.newBuilder().setOptions(views).build());
    System.out.println(
        "Dou Dizhu: seat 0 holds " + Notation.formatCards(turn.getHands(0).getCardsList()));
    try {
      game.act(
          turn,
          Action.newBuilder()
              .setType(ActionType.ACTION_TYPE_PLAY)
              .addAllRanks(Notation.parseRanks("778"))
              .build());
    } catch (RefusedException refusal) {
      System.out.println("Playing before the bidding is refused: " + refusal.getMessage());
    }
    while (turn.hasSeat()) {
      var request = HintRequest.newBuilder().setView(turn.getViews(turn.getSeat())).setLimit(1);
      turn = game.act(turn, game.hint(request.build()).get(0), views);
    }
    System.out.println("Dou Dizhu ends with scores " + turn.getResult().getScoresList());
  }

  private static void playGouji(GoujiClient game) {
    TurnOptions views =
        TurnOptions.newBuilder()
            .addAllViewSeats(List.of(0, 1, 2, 3, 4, 5))
            .setOmitLegalActions(true)
            .build();
    var turn = game.deal(caipan.gouji.v1.DealRequest.newBuilder().setOptions(views).build());
    while (turn.hasSeat()) {
      var request = caipan.gouji.v1.HintRequest.newBuilder().setView(turn.getViews(turn.getSeat()));
      turn = game.act(turn, game.hint(request.setLimit(1).build()).get(0), views);
    }
    System.out.println("Gouji ends with scores " + turn.getResult().getScoresList());
  }
}
