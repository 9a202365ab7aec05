// Command backend runs tables of Dou Dizhu and Gouji on a Caipan referee, for players who speak HTTP.
//
// All that it knows is in Redis, so any number of copies can run, and any can be killed at any moment. Read
// table.go first. docs/integration.md explains it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"caipan.example/caipan"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var (
		listen   = flag.String("listen", "127.0.0.1:8080", "where to serve HTTP")
		redisURL = flag.String("redis", "redis://127.0.0.1:6379", "the Redis that holds the tables")
		referee  = flag.String("caipan", "127.0.0.1:50051", "the referee's address, or several with commas; its key is read from $CAIPAN_API_KEY")
		turnTime = flag.Duration("turn", 30*time.Second, "how long a player has for a move")
		botTime  = flag.Duration("bot", time.Second, "how long a bot, or a paused trustee, waits before it moves")
	)
	flag.Parse()
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q", flag.Arg(0))
	}
	if *turnTime <= 0 || *botTime < 0 {
		return errors.New("-turn must be positive, and -bot may not be negative")
	}

	client, err := caipan.Connect(*referee, caipan.WithAPIKey(os.Getenv("CAIPAN_API_KEY")))
	if err != nil {
		return err
	}
	store, err := openStore(context.Background(), *redisURL)
	if err != nil {
		return fmt.Errorf("opening Redis: %w", err)
	}
	listener, err := net.Listen("tcp", *listen)
	if err != nil {
		return err
	}
	b := &backend{store: store, games: games(client), turnTime: *turnTime, botTime: *botTime, now: time.Now}
	go b.runClock()
	fmt.Printf("listening on http://%s\n", listener.Addr())
	server := &http.Server{Handler: b.routes(), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	return server.Serve(listener)
}
