package caipan;

/** The base of {@link RefusedException} and {@link CallFailedException}. */
public abstract class CaipanException extends RuntimeException {
  private static final long serialVersionUID = 1;

  CaipanException(String message, Throwable cause) {
    super(message, cause);
  }
}
