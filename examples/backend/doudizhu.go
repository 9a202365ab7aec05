package main

import (
	"context"
	"encoding/json"
	"fmt"

	"google.golang.org/protobuf/encoding/protojson"

	"caipan.example/caipan"
	pb "caipan.example/caipan/gen/doudizhu/v1"
)

type doudizhu struct{ referee *caipan.Doudizhu }

func (doudizhu) seats() int { return 3 }

func (g doudizhu) deal(ctx context.Context, preset string, _ []byte) (turn, error) {
	return g.read(g.referee.Deal(ctx, &pb.DealRequest{Preset: preset, Options: allViews(g)}))
}

func (g doudizhu) act(ctx context.Context, t turn, seat int32, action json.RawMessage) (turn, error) {
	chosen := new(pb.Action)
	if err := protojson.Unmarshal(action, chosen); err != nil {
		return turn{}, fmt.Errorf("%w: action: %v", errBadRequest, err)
	}
	now := &pb.Turn{State: t.State, Phase: t.Phase}
	return g.read(g.referee.Act(ctx, now, chosen, caipan.AsSeat(seat), caipan.WithTurnOptions(allViews(g))))
}

func (g doudizhu) timeout(ctx context.Context, state []byte, seat int32) (turn, error) {
	return g.read(g.referee.Timeout(ctx, &pb.TimeoutRequest{State: state, Seat: &seat, Options: allViews(g)}))
}

func (g doudizhu) setTrustee(ctx context.Context, state []byte, seat int32, enabled bool) (turn, error) {
	return g.read(g.referee.SetTrustee(ctx, &pb.SetTrusteeRequest{State: state, Seat: &seat, Enabled: enabled, Options: allViews(g)}))
}

func (g doudizhu) hint(ctx context.Context, view json.RawMessage) (json.RawMessage, error) {
	request := &pb.HintRequest{View: new(pb.View), Limit: 1}
	if err := protojson.Unmarshal(view, request.View); err != nil {
		return nil, err
	}
	return best(g.referee.Hint(ctx, request))
}

func (doudizhu) read(t *pb.Turn, err error) (turn, error) {
	if err != nil {
		return turn{}, err
	}
	return readTurn(t, t.Table, t.Result)
}
