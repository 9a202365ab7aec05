package caipan;

import static java.util.stream.Collectors.joining;

import caipan.common.v1.Card;
import caipan.common.v1.Rank;
import caipan.common.v1.Suit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Cards as people type them: {@code 77TB}, {@code 7,7,10,小王}, {@code ♠7 ♥7 ♦T B}. Every method
 * throws {@link NotationException} on what is not a card.
 */
public final class Notation {
  private static final String LETTERS = "3456789TJQKA2BR";
  private static final Map<Suit, List<String>> SUIT_NAMES =
      Map.of(
          Suit.SUIT_SPADES, List.of("♠", "♤", "黑桃"),
          Suit.SUIT_HEARTS, List.of("♥", "♡", "❤", "红桃", "红心"),
          Suit.SUIT_CLUBS, List.of("♣", "♧", "梅花", "草花"),
          Suit.SUIT_DIAMONDS, List.of("♦", "♢", "◆", "◇", "方块", "方片"));
  private static final Map<String, Suit> SUITS = new HashMap<>();
  private static final Map<String, Rank> RANKS =
      new HashMap<>(
          Map.of("10", Rank.RANK_TEN, "小王", Rank.RANK_SMALL_JOKER, "大王", Rank.RANK_BIG_JOKER));

  static {
    SUIT_NAMES.forEach((suit, names) -> names.forEach(name -> SUITS.put(name, suit)));
    for (int i = 0; i < LETTERS.length(); i++) {
      RANKS.put(LETTERS.substring(i, i + 1), Rank.forNumber(Rank.RANK_THREE_VALUE + i));
    }
  }

  private static final Pattern SYMBOL =
      Pattern.compile(
          String.join("|", RANKS.keySet()) + "|" + String.join("|", SUITS.keySet()) + "|.");
  private static final Pattern SEPARATORS = Pattern.compile("(?U)[\\s,、]+");
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\x{200b}-\\x{200f}\\x{2060}\\x{fe0e}\\x{fe0f}\\x{feff}]");

  private Notation() {}

  /** The cards in the order typed. One without a suit has SUIT_UNSPECIFIED. */
  public static List<Card> parseCards(String text) {
    String plain = halfWidth(INVISIBLE.matcher(text).replaceAll(""));
    List<List<String>> words =
        SEPARATORS.splitAsStream(plain.toUpperCase(Locale.ROOT)).map(Notation::symbols).toList();
    if (words.stream().anyMatch(word -> word.size() == 1 && SUITS.containsKey(word.get(0)))) {
      // A suit stands apart from its rank, so the spaces do not mark where cards end.
      words = List.of(words.stream().flatMap(List::stream).toList());
    }
    return words.stream().flatMap(word -> cards(word).stream()).toList();
  }

  /** The ranks in the order typed. Suits are read, and dropped. */
  public static List<Rank> parseRanks(String text) {
    return parseCards(text).stream().map(Card::getRank).toList();
  }

  /** Writes cards as in {@code ♠7 ♥T B}. */
  public static String formatCards(List<Card> cards) {
    return cards.stream()
        .map(card -> symbol(card.getSuit()) + letter(card.getRank()))
        .collect(joining(" "));
  }

  /** Writes ranks as in {@code 77TB}. */
  public static String formatRanks(List<Rank> ranks) {
    return ranks.stream().map(Notation::letter).collect(joining());
  }

  /** Not NFKC, which reads ² as 2. */
  private static String halfWidth(String text) {
    StringBuilder plain = new StringBuilder();
    text.chars().forEach(c -> plain.append((char) (c >= '！' && c <= '～' ? c - '！' + '!' : c)));
    return plain.toString();
  }

  private static String letter(Rank rank) {
    if (!RANKS.containsValue(rank)) {
      throw new NotationException(rank + " is not a Rank");
    }
    return String.valueOf(LETTERS.charAt(rank.getNumber() - Rank.RANK_THREE_VALUE));
  }

  private static String symbol(Suit suit) {
    if (suit == Suit.UNRECOGNIZED) {
      throw new NotationException(suit + " is not a Suit");
    }
    return suit == Suit.SUIT_UNSPECIFIED ? "" : SUIT_NAMES.get(suit).get(0);
  }

  private static List<String> symbols(String word) {
    List<String> symbols = SYMBOL.matcher(word).results().map(MatchResult::group).toList();
    for (String symbol : symbols) {
      if (symbol.equals("王") || symbol.equals("🃏")) {
        throw new NotationException(
            "'" + symbol + "' could be either joker; write B (小王) or R (大王)");
      }
      if (!RANKS.containsKey(symbol) && !SUITS.containsKey(symbol)) {
        String shown =
            Character.isISOControl(symbol.charAt(0)) ? "a control character" : "'" + symbol + "'";
        throw new NotationException(
            shown + " is not a card; the ranks are 3 to 9, T or 10, J, Q, K, A, 2, B and R");
      }
    }
    return symbols;
  }

  /** Cards without spaces. Either none has a suit, or all but the jokers do, on the same side. */
  private static List<Card> cards(List<String> word) {
    checkSuits(
        word.stream()
            .map(symbol -> SUITS.containsKey(symbol) ? "s" : isJoker(RANKS.get(symbol)) ? "j" : "r")
            .collect(joining()));
    Iterator<Suit> suits = word.stream().map(SUITS::get).filter(Objects::nonNull).iterator();
    List<Card> cards = new ArrayList<>();
    for (Rank rank : word.stream().map(RANKS::get).filter(Objects::nonNull).toList()) {
      Suit suit = !isJoker(rank) && suits.hasNext() ? suits.next() : Suit.SUIT_UNSPECIFIED;
      cards.add(Card.newBuilder().setRank(rank).setSuit(suit).build());
    }
    return cards;
  }

  /** A shape has s for each suit, j for each joker and r for each other rank. */
  private static void checkSuits(String shape) {
    if (!shape.contains("s")
        || shape.replace("sr", "").matches("j*")
        || shape.replace("rs", "").matches("j*")) {
      return;
    }
    if (shape.replace("s", "").length() >= shape.replace("r", "").length()) {
      throw new NotationException(
          "it is ambiguous which cards a suit belongs to; write each card apart, as in ♠7 8");
    }
    throw new NotationException(
        shape.contains("j") ? "a joker has no suit" : "a suit has no rank beside it");
  }

  private static boolean isJoker(Rank rank) {
    return rank == Rank.RANK_SMALL_JOKER || rank == Rank.RANK_BIG_JOKER;
  }
}
