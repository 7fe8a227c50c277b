package main

import (
	"math"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/standings"
)

const standingsNeedAllGames = "standings do not add up, since tie-breaks and ratings need all games at once; give all the PGN to one run of pgntool standings"

func (p *program) standingsCommand() *cli.Command {
	return &cli.Command{
		Usage:     "rank and rate the players of a tournament or an engine match",
		UsageText: "pgntool standings [flags] [FILE...]",
		Description: `Ranks the players by points, Sonneborn-Berger and wins, and rates them from
their games. The page has a crosstable, or the results of each round. Two players
get the figures of an engine match. Memory grows with who met whom.

Examples:
pgntool standings club.pgn -o standings.html
pgntool standings twic.zip --split-by event --top 3
pgntool standings match.pgn --sprt 0,5 --tested new`,
		Flags: withReading([]cli.Flag{
			own.list("split-by", "rank each value of `KEY` separately, such as event"),
			own.text("sprt", "test a match for a lead of `ELO0,ELO1` in normalised Elo, such as 0,5"),
			own.text("tested", "give a match's figures for the player `NAME` (default: the leader)"),
		}, reportFlags(report.Kinds{standings.Kind}), outputFlags()),
		Action: p.reading(runStandings),
	}
}

func runStandings(r *pass) error {
	if r.IsSet("shard") {
		return usagef("--shard: %s", standingsNeedAllGames)
	}
	groups, err := r.parseSplitBy()
	if err != nil {
		return err
	}
	sprt, err := parseSPRT(r.Context)
	if err != nil {
		return err
	}
	out, err := r.openReport(standings.Kind)
	if err != nil {
		return err
	}
	options := standings.Options{SPRT: sprt, Tested: r.String("tested"), ForPage: out.look.Format == "html"}
	made, remarks, err := standings.Count(r.ctx, &r.job, groups, options)
	if err != nil {
		return err
	}
	r.mentions = append(r.mentions, remarks...)
	return r.writeCounted(out, made, map[string][]string{"split-by": groups.Names, "sprt": strings.Fields(r.String("sprt"))})
}

// parseSPRT is nil without the flag.
func parseSPRT(c *cli.Context) (*[2]float64, error) {
	const mostElo = 200 // far beyond any real test; a much larger lead fits no results
	if !c.IsSet("sprt") {
		return nil, nil
	}
	var bounds [2]float64
	first, second, _ := strings.Cut(c.String("sprt"), ",")
	for i, text := range []string{first, second} {
		bound, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || math.IsNaN(bound) || math.Abs(bound) > mostElo {
			return nil, usagef("--sprt %q: write two numbers from -%d to %d with a comma between them, as in 0,5", c.String("sprt"), mostElo, mostElo)
		}
		bounds[i] = bound
	}
	if bounds[0] >= bounds[1] {
		return nil, usagef("--sprt %q: the first number must be less than the second", c.String("sprt"))
	}
	return &bounds, nil
}
