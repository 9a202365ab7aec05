package caipan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	commonv1 "caipan.example/caipan/gen/common/v1"
)

// ErrNotation is wrapped by every error of [ParseCards] and [ParseRanks].
var ErrNotation = errors.New("caipan: bad card notation")

const (
	rankLetters = "3456789TJQKA2BR"
	invisible   = "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
)

var (
	rankNames = map[string]commonv1.Rank{
		"10": commonv1.Rank_RANK_TEN,
		"小王": commonv1.Rank_RANK_SMALL_JOKER,
		"大王": commonv1.Rank_RANK_BIG_JOKER,
	}
	// The first name of each suit is the one that is written.
	suitNames = map[commonv1.Suit][]string{
		commonv1.Suit_SUIT_SPADES:   {"♠", "♤", "黑桃"},
		commonv1.Suit_SUIT_HEARTS:   {"♥", "♡", "❤", "红桃", "红心"},
		commonv1.Suit_SUIT_CLUBS:    {"♣", "♧", "梅花", "草花"},
		commonv1.Suit_SUIT_DIAMONDS: {"♦", "♢", "◆", "◇", "方块", "方片"},
	}
	symbolPattern = regexp.MustCompile(`10|[小大]王|[黑红]桃|红心|[梅草]花|方[块片]|.`)
)

// A symbol is a rank or a suit, as typed.
type symbol struct {
	rank commonv1.Rank
	suit commonv1.Suit
}

// ParseCards reads cards as people type them: "77TB", "7,7,10,小王" or "♠7 ♥7 T♦ B". They come back in the order
// typed. A card without a suit leaves the choice to the referee.
func ParseCards(text string) ([]*commonv1.Card, error) {
	var words [][]symbol
	loneSuit := false
	for field := range strings.FieldsFuncSeq(normalize(text), isSeparator) {
		word, err := readSymbols(field)
		if err != nil {
			return nil, err
		}
		words = append(words, word)
		loneSuit = loneSuit || len(word) == 1 && word[0].suit != 0
	}
	if loneSuit { // A suit stands apart from its rank, so the spaces do not mark where cards end.
		words = [][]symbol{slices.Concat(words...)}
	}
	var cards []*commonv1.Card
	for _, word := range words {
		more, err := readCards(word)
		if err != nil {
			return nil, err
		}
		cards = append(cards, more...)
	}
	return cards, nil
}

// ParseRanks reads what [ParseCards] reads, and drops the suits.
func ParseRanks(text string) ([]commonv1.Rank, error) {
	cards, err := ParseCards(text)
	var ranks []commonv1.Rank
	for _, card := range cards {
		ranks = append(ranks, card.GetRank())
	}
	return ranks, err
}

// FormatCards writes cards such as "♠7 ♥T B". A value that is no rank or no suit is written "?".
func FormatCards(cards []*commonv1.Card) string {
	words := make([]string, len(cards))
	for i, card := range cards {
		if names, known := suitNames[card.GetSuit()]; known {
			words[i] = names[0]
		} else if card.GetSuit() != commonv1.Suit_SUIT_UNSPECIFIED {
			words[i] = "?"
		}
		words[i] += FormatRanks([]commonv1.Rank{card.GetRank()})
	}
	return strings.Join(words, " ")
}

// FormatRanks writes ranks such as "77TB". A value that is no rank is written "?".
func FormatRanks(ranks []commonv1.Rank) string {
	letters := make([]byte, len(ranks))
	for i, rank := range ranks {
		letters[i] = '?'
		if commonv1.Rank_RANK_THREE <= rank && rank <= commonv1.Rank_RANK_BIG_JOKER {
			letters[i] = rankLetters[rank-commonv1.Rank_RANK_THREE]
		}
	}
	return string(letters)
}

// normalize drops invisible characters, makes full-width ones plain, and puts letters in upper case.
func normalize(text string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(invisible, r):
			return -1
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		}
		return r
	}, text)
	return strings.ToUpper(plain)
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '、' }

func readSymbols(word string) ([]symbol, error) {
	var symbols []symbol
	for _, name := range symbolPattern.FindAllString(word, -1) {
		s := symbol{rank: rankNames[name]}
		if i := strings.Index(rankLetters, name); i >= 0 {
			s.rank = commonv1.Rank_RANK_THREE + commonv1.Rank(i)
		}
		for suit, names := range suitNames {
			if slices.Contains(names, name) {
				s.suit = suit
			}
		}
		switch {
		case name == "王" || name == "🃏":
			return nil, fmt.Errorf("%w: %q could be either joker; write B or 小王 for the small one, R or 大王 for the big one", ErrNotation, name)
		case s == symbol{}:
			return nil, fmt.Errorf("%w: %q is not a card; the ranks are 3 to 9, T or 10, J, Q, K, A, 2, B and R", ErrNotation, name)
		}
		symbols = append(symbols, s)
	}
	return symbols, nil
}

// readCards reads cards written without spaces. Either none has a suit, or all but the jokers do, on the same side.
func readCards(word []symbol) ([]*commonv1.Card, error) {
	var (
		shape        []byte // s for a suit, j for a joker, r for another rank
		cards, plain []*commonv1.Card
		suits        []commonv1.Suit
	)
	for _, s := range word {
		card := &commonv1.Card{Rank: s.rank}
		switch {
		case s.suit != 0:
			shape, suits = append(shape, 's'), append(suits, s.suit)
		case s.rank >= commonv1.Rank_RANK_SMALL_JOKER:
			shape, cards = append(shape, 'j'), append(cards, card)
		default:
			shape, cards, plain = append(shape, 'r'), append(cards, card), append(plain, card)
		}
	}
	paired := func(pair string) bool {
		return strings.Trim(strings.ReplaceAll(string(shape), pair, ""), "j") == ""
	}
	switch {
	case len(suits) == 0 || paired("sr") || paired("rs"):
		for i, suit := range suits {
			plain[i].Suit = suit
		}
		return cards, nil
	case len(suits) <= len(plain):
		return nil, fmt.Errorf("%w: it is ambiguous which cards a suit belongs to; write each card apart, such as ♠7 8 or 7 ♠8", ErrNotation)
	case len(cards) > len(plain):
		return nil, fmt.Errorf("%w: a joker has no suit", ErrNotation)
	}
	return nil, fmt.Errorf("%w: a suit has no rank beside it", ErrNotation)
}
