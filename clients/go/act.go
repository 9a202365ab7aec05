package caipan

import (
	commonv1 "caipan.example/caipan/gen/common/v1"
)

// An ActOption changes the request that [Doudizhu.Act] or [Gouji.Act] makes.
type ActOption func(*actor)

type actor struct {
	seat    int32
	options *commonv1.TurnOptions
}

// AsSeat acts for this seat, whoever is on turn. A backend passes the seat of the player who sent the move, so that
// the referee refuses a move out of turn.
func AsSeat(seat int32) ActOption { return func(a *actor) { a.seat = seat } }

// WithTurnOptions says what the next Turn should hold, such as views.
func WithTurnOptions(options *commonv1.TurnOptions) ActOption {
	return func(a *actor) { a.options = options }
}

// newActor always names a seat, though a finished hand has none on turn: the answer is then a refusal, HAND_OVER.
func newActor(onTurn int32, options []ActOption) *actor {
	a := &actor{seat: onTurn}
	for _, option := range options {
		option(a)
	}
	return a
}
