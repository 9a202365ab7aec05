package caipan;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientInterceptors;
import io.grpc.Context;
import io.grpc.Deadline;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.util.concurrent.ThreadLocalRandom;

/** Sends requests, with their metadata, deadline and retries. */
record Transport(Replicas replicas, Settings settings) {
  private static final double FIRST_PAUSE_MILLIS = 100;
  private static final double LONGEST_PAUSE_MILLIS = 1000;

  <Q, R> R call(MethodDescriptor<Q, R> method, Q request) {
    try {
      return retry(method, request);
    } catch (StatusRuntimeException e) {
      throw new CallFailedException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CallFailedException(
          Status.CANCELLED
              .withDescription("the thread was interrupted")
              .withCause(e)
              .asRuntimeException());
    }
  }

  private <Q, R> R retry(MethodDescriptor<Q, R> method, Q request) throws InterruptedException {
    Deadline deadline =
        settings.timeout() == null
            ? null
            : Deadline.after(NANOSECONDS.convert(settings.timeout()), NANOSECONDS);
    CallOptions options = CallOptions.DEFAULT.withDeadline(deadline);
    var headers = MetadataUtils.newAttachHeadersInterceptor(settings.metadata());
    for (int round = 0; ; round++) {
      StatusRuntimeException unavailable = null;
      for (Channel replica : replicas.round(method.getFullMethodName(), deadline)) {
        try {
          return ClientCalls.blockingUnaryCall(
              ClientInterceptors.intercept(replica, headers), method, options, request);
        } catch (StatusRuntimeException e) {
          if (!isRetried(e.getStatus().getCode())) {
            throw e;
          }
          unavailable = e;
        }
      }
      long pause = pauseAfter(round);
      if (round == settings.retries()
          || (deadline != null && deadline.timeRemaining(MILLISECONDS) <= pause)) {
        throw unavailable;
      }
      Thread.sleep(pause);
    }
  }

  /** A server that is stopping cancels the calls that it has received but not begun. */
  private static boolean isRetried(Status.Code code) {
    boolean cancelledHere =
        Thread.currentThread().isInterrupted() || Context.current().isCancelled();
    return code == Status.Code.UNAVAILABLE || (code == Status.Code.CANCELLED && !cancelledHere);
  }

  private static long pauseAfter(int round) {
    double pause = Math.min(Math.scalb(FIRST_PAUSE_MILLIS, round), LONGEST_PAUSE_MILLIS);
    return Math.round(pause * ThreadLocalRandom.current().nextDouble(0.8, 1.2));
  }
}
