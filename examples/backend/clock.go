package main

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	commonv1 "caipan.example/caipan/gen/common/v1"
)

const (
	tickInterval = 50 * time.Millisecond
	// Where no hand is forced to bid, a table of trustees would be dealt again for ever.
	maxIdleRedeals = 10
)

var errNotDue = errors.New("the turn has time left")

// due says when the clock moves for the seat on turn. It is keyed on the turn number, and not on the sequence, or a
// player could gain time whenever a friend switched trusteeship on and off.
func (b *backend) due(before *table, next turn) time.Time {
	last := before.Turn
	switch {
	case next.Phase == commonv1.Phase_PHASE_OVER, next.Deserted && next.Redeals >= maxIdleRedeals:
		return time.Time{}
	case next.HandID == last.HandID && next.Number == last.Number && next.Paused == last.Paused && !before.Due.IsZero():
		return before.Due
	case next.Paused || before.Seats[next.Seat].Bot:
		return b.now().Add(b.botTime)
	}
	return b.now().Add(b.turnTime)
}

func (b *backend) runClock() {
	for {
		if b.tick(context.Background()) == 0 {
			time.Sleep(tickInterval)
		}
	}
}

// tick moves at the tables that are due, and returns how many there were. One that fails comes due again.
func (b *backend) tick(ctx context.Context) int {
	ids, err := b.store.claimDue(ctx, b.now())
	if err != nil {
		slog.Error("reading the clock", "error", err)
	}
	var group sync.WaitGroup
	for _, id := range ids {
		group.Go(func() {
			err := b.expire(ctx, id)
			if errors.Is(err, errNoTable) {
				err = b.store.forget(ctx, id)
			}
			if err != nil && !errors.Is(err, errNotDue) {
				slog.Error("moving for a seat", "table", id, "error", err)
			}
		})
	}
	group.Wait()
	return len(ids)
}

// expire plays a bot's best hint, or times a player out.
func (b *backend) expire(ctx context.Context, id string) error {
	return b.update(ctx, id, func(t *table, g game) (turn, error) {
		// Due is stored with its turn. If a move got in first, this is the next turn's, and has not come.
		if t.Due.IsZero() || b.now().Before(t.Due) {
			return turn{}, errNotDue
		}
		if !t.Seats[t.Turn.Seat].Bot {
			return g.timeout(ctx, t.Turn.State, t.Turn.Seat)
		}
		action, err := g.hint(ctx, t.Turn.SeatView)
		if err != nil {
			return turn{}, err
		}
		return g.act(ctx, t.Turn, t.Turn.Seat, action)
	})
}
