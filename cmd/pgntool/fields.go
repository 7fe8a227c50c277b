package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

func (*program) fieldsCommand() *cli.Command {
	return &cli.Command{
		Usage:     "list the names that --where, --columns and --sort take",
		UsageText: "pgntool fields",
		Description: `Lists the facts about a game, a player, and a ply (one move by one side). Each
is a column, a name in --where, and a key to sort, split or count by. So is any
expression, such as "floor(white_elo / 100) * 100 as band".

A query reads like SQL's WHERE. It has = != < <= > >=, ~ for a regular
expression, in (...), is null, not, and, or, + - * / %, abs(X), floor(X),
round(X) and if(CONDITION, X, Y). Text is in quotes.

A ply's fields stand inside any(X), all(X), count(X), start(X), final(X),
streak(N, X), sequence(X, Y) or eventually(X, Y). So does the board, which is
sets of squares. K Q R B N P are White's pieces, k q r b n p are Black's, and
P[d] is White's pawns on the d-file. Other sets are whites, blacks, empty,
light, dark, from, to, isolated, doubled, passed, pinned, attacks(S),
attackers(S) and outside(S). The signs & and | join sets. As a number, a set is
its size. either(X) also tries the game with its colours swapped.

Examples:
pgntool fields
pgntool export games.pgn --columns white,black,year,family --where "plies < 40"
pgntool clean games.pgn --where "any(Q = 2 and capture)" --sort year`,
		Action: runFields,
	}
}

func runFields(c *cli.Context) error {
	if c.NArg() > 0 {
		return usagef("fields takes no arguments")
	}
	var list strings.Builder
	anyTag := &field.Field{Name: field.TagPrefix + "NAME", Meaning: "any tag, such as tag.WhiteTitle"}
	listFields(&list, "Of a game:", append([]*field.Field{anyTag}, field.GameFields()...))
	listFields(&list, "\nOf a player in a game, and of who moved in a ply:", field.PlayerFields())
	listFields(&list, "\nOf a ply:", field.PlyFields())
	return printText(list.String())
}

func listFields(list *strings.Builder, title string, fields []*field.Field) {
	fmt.Fprintln(list, title)
	for _, f := range fields {
		meaning := f.Meaning
		if f.Choices != nil {
			meaning += ": " + strings.Join(f.Choices, ", ")
		}
		if f.ExportOnly {
			meaning += "; for export only"
		}
		fmt.Fprintf(list, "  %-22s  %-8v  %s\n", f.Name, f.Type, meaning)
	}
}
