package caipan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import caipan.common.v1.ErrorReason;
import caipan.common.v1.Rank;
import caipan.common.v1.RefusalReason;
import caipan.common.v1.StepType;
import caipan.common.v1.TurnOptions;
import caipan.gouji.v1.DealRequest;
import caipan.gouji.v1.DealResponse;
import caipan.gouji.v1.GetRecordRequest;
import caipan.gouji.v1.GoujiServiceGrpc;
import caipan.gouji.v1.ReplayRequest;
import caipan.gouji.v1.Step;
import caipan.gouji.v1.Turn;
import com.google.protobuf.ByteString;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnswersTest extends Fixtures {
  @Test
  void commitmentIsTheReferees() {
    ByteString seed = Seeds.newSeed();
    var request =
        DealRequest.newBuilder()
            .setSeed(seed)
            .setOptions(TurnOptions.newBuilder().setSpectatorView(true));
    Turn turn = open(sharedAddress()).gouji().deal(request.build());
    assertEquals(turn.getViews(0).getProof().getCommitment(), Seeds.commitment(seed));
    assertThrows(IllegalArgumentException.class, () -> Seeds.commitment(seed.substring(1)));
  }

  @Test
  void refusedReplaySaysHowFarItGot() {
    GoujiClient game = open(sharedAddress()).gouji();
    Turn turn = game.deal();
    var record =
        game
            .getRecord(GetRecordRequest.newBuilder().setState(turn.getState()).build())
            .getRecord()
            .toBuilder();
    var timeout = Step.newBuilder().setType(StepType.STEP_TYPE_TIMEOUT).setSeat(turn.getSeat());
    var request = ReplayRequest.newBuilder().setRecord(record.addSteps(timeout).addSteps(timeout));
    var refusal = assertThrows(ReplayRefusedException.class, () -> game.replay(request.build()));
    assertEquals(RefusalReason.REFUSAL_REASON_NOT_YOUR_TURN, refusal.getReason());
    assertEquals(
        List.of(1, 2, 0),
        List.of(refusal.getStepsPlayed(), refusal.getStepCount(), refusal.getLine()));
  }

  @Test
  void onlyUnavailableAndCancelledAreRetriedAndForeignDetailsDoNoHarm() throws Exception {
    var statuses =
        List.of(Status.UNAVAILABLE, Status.CANCELLED, Status.RESOURCE_EXHAUSTED, Status.ABORTED)
            .iterator();
    var service =
        new GoujiServiceGrpc.GoujiServiceImplBase() {
          @Override
          public void deal(DealRequest request, StreamObserver<DealResponse> answer) {
            Metadata trailers = new Metadata();
            trailers.put(
                Metadata.Key.of("grpc-status-details-bin", Metadata.BINARY_BYTE_MARSHALLER),
                new byte[] {-1});
            answer.onError(statuses.next().withDescription("a proxy").asException(trailers));
          }
        };
    var proxy =
        NettyServerBuilder.forAddress(new InetSocketAddress(LOOPBACK, 0))
            .addService(service)
            .build()
            .start();
    try {
      var failure =
          assertThrows(
              CallFailedException.class, open(LOOPBACK + ":" + proxy.getPort()).gouji()::deal);
      assertEquals("RESOURCE_EXHAUSTED: a proxy", failure.getMessage());
      assertEquals(ErrorReason.ERROR_REASON_UNSPECIFIED, failure.getReason());
    } finally {
      proxy.shutdownNow();
    }
  }

  @Test
  void valueThatIsNoCardCannotBeFormatted() {
    for (Rank rank : List.of(Rank.RANK_UNSPECIFIED, Rank.UNRECOGNIZED)) {
      assertThrows(NotationException.class, () -> Notation.formatRanks(List.of(rank)));
    }
  }
}
