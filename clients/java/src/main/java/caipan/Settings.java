package caipan;

import io.grpc.Metadata;
import java.time.Duration;

/** What each call of a client is made with. The key, the language and the timeout may be null. */
record Settings(String apiKey, String language, Duration timeout, int retries) {
  static final Settings DEFAULT = new Settings(null, null, Duration.ofSeconds(10), 4);

  private static final Metadata.Key<String> AUTHORIZATION =
      Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);
  private static final Metadata.Key<String> LANGUAGE =
      Metadata.Key.of("accept-language", Metadata.ASCII_STRING_MARSHALLER);

  Settings {
    if (apiKey != null && !apiKey.matches("[!-~]+")) {
      throw new IllegalArgumentException(
          "the API key must be printable ASCII, not empty and without spaces");
    }
    if (language != null && !language.matches("[ -~]*")) {
      throw new IllegalArgumentException("the language must be a tag such as \"en\" or \"zh\"");
    }
    if (timeout != null && timeout.compareTo(Duration.ZERO) <= 0) {
      throw new IllegalArgumentException("the timeout must be positive, or null for no deadline");
    }
    if (retries < 0) {
      throw new IllegalArgumentException("retries must be 0 or more");
    }
  }

  Settings withApiKey(String value) {
    return new Settings(value, language, timeout, retries);
  }

  Settings withLanguage(String value) {
    return new Settings(apiKey, value, timeout, retries);
  }

  Settings withTimeout(Duration value) {
    return new Settings(apiKey, language, value, retries);
  }

  Settings withRetries(int value) {
    return new Settings(apiKey, language, timeout, value);
  }

  Metadata metadata() {
    Metadata metadata = new Metadata();
    if (apiKey != null) {
      metadata.put(AUTHORIZATION, "Bearer " + apiKey);
    }
    if (language != null) {
      metadata.put(LANGUAGE, language);
    }
    return metadata;
  }

  /** Leaves out the key. */
  @Override
  public String toString() {
    return "Settings";
  }
}
