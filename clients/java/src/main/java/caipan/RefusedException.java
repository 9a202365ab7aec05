package caipan;

import caipan.common.v1.RefusalReason;
import caipan.doudizhu.v1.Action;
import java.util.List;

/**
 * The move is illegal, and the state that was sent stays good. {@link #getMessage} is a sentence
 * for the player.
 */
public class RefusedException extends CaipanException {
  private static final long serialVersionUID = 1;

  private final RefusalReason reason;
  private final Action[] readings;

  RefusedException(RefusalReason reason, String message, List<Action> readings) {
    super(message, null);
    this.reason = reason;
    this.readings = readings.toArray(Action[]::new);
  }

  /** The rule that the move breaks, or UNRECOGNIZED for one from a later release. */
  public RefusalReason getReason() {
    return reason;
  }

  /** The legal readings of an ambiguous Dou Dizhu play, strongest first, ready to send. */
  public List<Action> getReadings() {
    return List.of(readings);
  }
}
