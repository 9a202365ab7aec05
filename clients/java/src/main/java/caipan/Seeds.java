package caipan;

import com.google.protobuf.ByteString;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/** Seeds for deals that players can check. */
public final class Seeds {
  private static final int SEED_BYTES = 32;
  private static final SecureRandom RANDOM = new SecureRandom();

  private Seeds() {}

  /** A secret seed for one hand. */
  public static ByteString newSeed() {
    byte[] seed = new byte[SEED_BYTES];
    RANDOM.nextBytes(seed);
    return ByteString.copyFrom(seed);
  }

  /** What a backend publishes before it collects the players' entropy. Every view carries it. */
  public static ByteString commitment(ByteString seed) {
    if (seed.size() != SEED_BYTES) {
      throw new IllegalArgumentException("a seed is " + SEED_BYTES + " bytes, not " + seed.size());
    }
    try {
      MessageDigest hash = MessageDigest.getInstance("SHA-256");
      hash.update("caipan/v1/commitment\0".getBytes(StandardCharsets.US_ASCII));
      return ByteString.copyFrom(hash.digest(seed.toByteArray()));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }
}
