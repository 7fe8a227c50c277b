package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
)

func measureStartUp(scratch string) error {
	source := filepath.Join(scratch, "empty.go")
	empty := filepath.Join(scratch, "empty")
	game := filepath.Join(scratch, "one.pgn")
	err := errors.Join(
		os.WriteFile(source, []byte("package main\nfunc main() {}\n"), 0o644),
		os.WriteFile(game, randomgame.New(1, randomgame.Style{}).Text(1), 0o644),
		quietly("go", "build", "-o", empty, source),
	)
	if err != nil {
		return err
	}
	floor := &row{command: []string{empty}}
	validate := &row{command: []string{*binary, "validate", game}}
	if err := alternate([]*row{floor, validate}, 10**runs); err != nil {
		return err
	}
	const precision = 10 * time.Microsecond
	fmt.Printf("start-up: an empty Go program %v, validate of one game %v\n", floor.best.Round(precision), validate.best.Round(precision))
	return nil
}

// measureHugeGame takes the game that has the most tokens for its size.
func measureHugeGame(scratch string) error {
	const variations = 3_000_000
	game := filepath.Join(scratch, "variations.pgn")
	text := "[Event \"a\"]\n\n1. e4 " + strings.Repeat("(d4)\n", variations) + "*\n"
	if err := os.WriteFile(game, []byte(text), 0o644); err != nil {
		return err
	}
	validate := &row{command: ours("validate", game)}
	if err := alternate([]*row{validate}, *runs); err != nil {
		return err
	}
	fmt.Printf("validate of one game of %d variations: %.2f s, %d MiB\n", variations, validate.best.Seconds(), validate.peak>>20)
	return nil
}
