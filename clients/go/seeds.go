package caipan

import (
	"crypto/rand"
	"crypto/sha256"
)

// SeedSize is the length of a seed in bytes.
const SeedSize = 32

// NewSeed returns a secret seed for one hand, from the operating system.
func NewSeed() []byte {
	seed := make([]byte, SeedSize)
	rand.Read(seed)
	return seed
}

// Commitment returns what a backend publishes before it collects the players' entropy: the SHA-256 of
// "caipan/v1/commitment", a zero byte and the seed. Every view of the hand carries the same bytes.
func Commitment(seed []byte) []byte {
	sum := sha256.Sum256(append([]byte("caipan/v1/commitment\x00"), seed...))
	return sum[:]
}
