// Command example plays a hand of each game to its end, every seat taking the referee's best hint.
//
// It calls the server at $CAIPAN_ADDRESS, or else at 127.0.0.1:50051, with the key in $CAIPAN_API_KEY if any.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"caipan.example/caipan"
	commonv1 "caipan.example/caipan/gen/common/v1"
	doudizhuv1 "caipan.example/caipan/gen/doudizhu/v1"
	goujiv1 "caipan.example/caipan/gen/gouji/v1"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	address := cmp.Or(os.Getenv("CAIPAN_ADDRESS"), "127.0.0.1:50051")
	client, err := caipan.Connect(address, caipan.WithAPIKey(os.Getenv("CAIPAN_API_KEY")))
	if err != nil {
		return err
	}
	defer client.Close()
	if err := playDoudizhu(ctx, client.Doudizhu); err != nil {
		return err
	}
	return playGouji(ctx, client.Gouji)
}

func playDoudizhu(ctx context.Context, referee *caipan.Doudizhu) error {
	views := &commonv1.TurnOptions{ViewSeats: []int32{0, 1, 2}}
	turn, err := referee.Deal(ctx, &doudizhuv1.DealRequest{Options: views})
	if err != nil {
		return err
	}
	fmt.Println("Dou Dizhu: seat 0 holds", caipan.FormatCards(turn.Hands[0].Cards))

	// An illegal move comes back as a refusal, and the turn stays good.
	_, err = referee.Act(ctx, turn, turn.LegalActions[0], caipan.AsSeat((turn.GetSeat()+1)%3))
	refusal, refused := errors.AsType[*caipan.RefusalError](err)
	if !refused {
		return fmt.Errorf("a move out of turn was not refused: %v", err)
	}
	fmt.Println("Dou Dizhu: a move out of turn is refused:", refusal.Message)

	for turn.Phase != commonv1.Phase_PHASE_OVER {
		hints, err := referee.Hint(ctx, &doudizhuv1.HintRequest{View: turn.Views[turn.GetSeat()], Limit: 1})
		if err != nil {
			return err
		}
		if turn, err = referee.Act(ctx, turn, hints[0], caipan.WithTurnOptions(views)); err != nil {
			return err
		}
	}
	fmt.Println("Dou Dizhu: scores", turn.Result.Scores)
	return nil
}

func playGouji(ctx context.Context, referee *caipan.Gouji) error {
	views := &commonv1.TurnOptions{ViewSeats: []int32{0, 1, 2, 3, 4, 5}}
	turn, err := referee.Deal(ctx, &goujiv1.DealRequest{Options: views})
	if err != nil {
		return err
	}
	for turn.Phase != commonv1.Phase_PHASE_OVER {
		hints, err := referee.Hint(ctx, &goujiv1.HintRequest{View: turn.Views[turn.GetSeat()], Limit: 1})
		if err != nil {
			return err
		}
		if turn, err = referee.Act(ctx, turn, hints[0], caipan.WithTurnOptions(views)); err != nil {
			return err
		}
	}
	fmt.Println("Gouji: places", turn.Result.Places, "scores", turn.Result.Scores)
	return nil
}
