package caipan_test

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"caipan.example/caipan"
	commonv1 "caipan.example/caipan/gen/common/v1"
	doudizhuv1 "caipan.example/caipan/gen/doudizhu/v1"
	goujiv1 "caipan.example/caipan/gen/gouji/v1"
)

func refused(t *testing.T, err error, reason commonv1.RefusalReason) *caipan.RefusalError {
	t.Helper()
	refusal, ok := errors.AsType[*caipan.RefusalError](err)
	if !ok || refusal.Reason != reason {
		t.Fatalf("got %v, want a RefusalError with %v", err, reason)
	}
	return refusal
}

func TestTargets(t *testing.T) {
	for target, want := range map[string]string{
		"127.0.0.1:6000":          "dns:///127.0.0.1:6000",
		" localhost\n":            "dns:///localhost:50051",
		"::1":                     "dns:///[::1]:50051",
		"[::1]":                   "dns:///[::1]:50051",
		"[::1]:6000":              "dns:///[::1]:6000",
		"dns:///localhost:6000":   "dns:///localhost:6000",
		"unix:///run/caipan.sock": "unix:///run/caipan.sock",
	} {
		equal(t, target, connect(t, target).Conn().Target(), want)
	}
}

func TestConnectNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		target string
		option caipan.Option
		says   string
	}{
		{"", caipan.WithRetries(0), "empty"},
		{"localhost,", caipan.WithRetries(0), "empty"},
		{"https://localhost", caipan.WithRetries(0), "WithTLS"},
		{"localhost:", caipan.WithRetries(0), "port"},
		{"localhost:70000", caipan.WithRetries(0), "port"},
		{"localhost:1 localhost:2", caipan.WithRetries(0), "HOST:PORT"},
		{"localhost", caipan.WithAPIKey("secret\n"), "API key"},
		{"localhost", caipan.WithLanguage("中文"), "language"},
		{"localhost", caipan.WithTimeout(-1), "timeout"},
		{"localhost", caipan.WithRetries(-1), "retries"},
	} {
		_, err := caipan.Connect(c.target, c.option)
		if err == nil || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %q", c.target, err, c.says)
		}
	}
}

func TestLanguages(t *testing.T) {
	ctx, english, chinese := t.Context(), shared(t), shared(t, caipan.WithLanguage("zh"))
	turn, err := english.Gouji.Deal(ctx, nil)
	check(t, err)
	sentence := func(ctx context.Context, client *caipan.Client) string {
		_, err := client.Gouji.Act(ctx, turn, turn.LegalActions[0], caipan.AsSeat((turn.GetSeat()+1)%6))
		return refused(t, err, commonv1.RefusalReason_REFUSAL_REASON_NOT_YOUR_TURN).Message
	}
	en, zh := sentence(ctx, english), sentence(ctx, chinese)
	equal(t, "the same in both", en == zh, false)
	equal(t, "a browser's", sentence(caipan.InLanguage(ctx, "zh-CN,zh;q=0.9"), english), zh)
	equal(t, "one call's", sentence(caipan.InLanguage(ctx, "en"), chinese), en)
	for _, unusable := range []string{"", " ", "中文", "en\n", strings.Repeat("en,", 9000)} {
		equal(t, "an unusable one", sentence(caipan.InLanguage(ctx, unusable), chinese), zh)
	}
}

func TestActGoesThroughBothPhasesAndIsRefusedAfterThem(t *testing.T) {
	ctx, referee, seed := t.Context(), shared(t).Doudizhu, caipan.NewSeed()
	turn, err := referee.Deal(ctx, &doudizhuv1.DealRequest{Seed: seed})
	check(t, err)
	var action *doudizhuv1.Action
	for turn.Phase != commonv1.Phase_PHASE_OVER {
		action = turn.LegalActions[len(turn.LegalActions)-1]
		turn, err = referee.Act(ctx, turn, action, caipan.WithTurnOptions(&commonv1.TurnOptions{SpectatorView: true}))
		check(t, err)
	}
	equal(t, "the commitment is the referee's", bytes.Equal(caipan.Commitment(seed), turn.Views[0].Proof.Commitment), true)
	_, err = referee.Act(ctx, turn, action)
	refused(t, err, commonv1.RefusalReason_REFUSAL_REASON_HAND_OVER)
}

func TestAnIllegalStepComesWithTheGoodPartAloneAndInABatch(t *testing.T) {
	ctx, referee := t.Context(), shared(t).Gouji
	turn, err := referee.Deal(ctx, nil)
	check(t, err)
	written, err := referee.GetRecord(ctx, &goujiv1.GetRecordRequest{State: turn.State})
	check(t, err)
	timeout := &goujiv1.Step{Type: commonv1.StepType_STEP_TYPE_TIMEOUT, Seat: turn.Seat}
	written.Record.Steps = []*goujiv1.Step{timeout, timeout}
	request := &goujiv1.ReplayRequest{Source: &goujiv1.ReplayRequest_Record{Record: written.Record}}

	response, err := referee.Replay(ctx, request)
	refused(t, err, commonv1.RefusalReason_REFUSAL_REASON_NOT_YOUR_TURN)
	equal(t, "steps played", response.StepsPlayed, 1)

	outcomes, err := referee.Batch(ctx, &goujiv1.BatchRequest{Calls: []*goujiv1.Call{
		{Call: &goujiv1.Call_Replay{Replay: request}},
		{Call: &goujiv1.Call_Timeout{Timeout: &goujiv1.TimeoutRequest{State: turn.State, Seat: new((turn.GetSeat() + 1) % 6)}}},
		{Call: &goujiv1.Call_Timeout{Timeout: &goujiv1.TimeoutRequest{State: turn.State}}},
		{Call: &goujiv1.Call_Deal{Deal: &goujiv1.DealRequest{}}},
	}})
	check(t, err)
	refused(t, caipan.OutcomeError(outcomes[0]), commonv1.RefusalReason_REFUSAL_REASON_NOT_YOUR_TURN)
	refused(t, caipan.OutcomeError(outcomes[1]), commonv1.RefusalReason_REFUSAL_REASON_NOT_YOUR_TURN)
	failure := failsWith(t, caipan.OutcomeError(outcomes[2]), codes.InvalidArgument)
	equal(t, "field", failure.Field, "seat")
	equal(t, "status.Code", status.Code(failure), codes.InvalidArgument)
	check(t, caipan.OutcomeError(outcomes[3]))
}

func TestUnknownValuesAreWrittenAsQuestionMarks(t *testing.T) {
	equal(t, "text", caipan.FormatCards([]*commonv1.Card{nil, {Rank: 18}, {Rank: 3, Suit: 9}}), "? ? ?3")
}

func FuzzWhatIsReadCanBeWrittenAndReadAgain(f *testing.F) {
	for _, text := range []string{"77TB", "♠7 ♥10 大王", "7♠8♥B", "♠ 7", "♠78", "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cards, err := caipan.ParseCards(text)
		if err != nil {
			equal(t, "is ErrNotation", errors.Is(err, caipan.ErrNotation), true)
			return
		}
		written := caipan.FormatCards(cards)
		again, err := caipan.ParseCards(written)
		check(t, err)
		equal(t, "text", caipan.FormatCards(again), written)
	})
}
