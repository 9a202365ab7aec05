package caipan;

/** A record has an illegal step. Replay it up to {@link #getStepsPlayed} for the good part. */
public final class ReplayRefusedException extends RefusedException {
  private static final long serialVersionUID = 1;

  private final int stepsPlayed;
  private final int stepCount;
  private final int line;

  ReplayRefusedException(RefusedException refusal, int stepsPlayed, int stepCount, int line) {
    super(refusal.getReason(), refusal.getMessage(), refusal.getReadings());
    this.stepsPlayed = stepsPlayed;
    this.stepCount = stepCount;
    this.line = line;
  }

  /** How many steps were legal. */
  public int getStepsPlayed() {
    return stepsPlayed;
  }

  /** How many steps the record has. */
  public int getStepCount() {
    return stepCount;
  }

  /** The illegal step's line in a text, from 1. It is 0 where the record was a message. */
  public int getLine() {
    return line;
  }
}
