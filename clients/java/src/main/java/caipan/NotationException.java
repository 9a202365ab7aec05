package caipan;

/** Text that cannot be read as cards, or a value that is no rank or suit. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  NotationException(String problem) {
    super(problem);
  }
}
