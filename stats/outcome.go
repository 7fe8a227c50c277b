package stats

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// An outcome is why a game ended: a [rules.Ending] that explains the result, or one of these.
type outcome uint8

const (
	onTime = outcome(rules.FiftyMove) + 1 + iota
	abandoned
	adjudication
	infraction
	resignation
	agreement
	unfinished
	outcomeCount
)

var outcomeNames = [outcomeCount]string{
	onTime: "time", "abandoned", "adjudication", "infraction", "resignation", "agreement", "unfinished",
}

func (o outcome) String() string {
	if o < onTime {
		return rules.Ending(o).String()
	}
	return outcomeNames[o]
}

// Outcomes lists the names that [OutcomeOf] can give.
func Outcomes() []string {
	var names []string
	for o := outcome(rules.NoEnding) + 1; o < outcomeCount; o++ {
		names = append(names, o.String())
	}
	return names
}

// OutcomeOf names why an accepted game ended: its ending, where that explains the result;
// else what the Termination tag says; else "resignation", "agreement" or "unfinished".
func OutcomeOf(g *replay.Game) string { return outcomeOf(g, g.Ending()).String() }

func outcomeOf(g *replay.Game, ending rules.Ending) outcome {
	explained := pgn.Draw
	if ending == rules.Checkmate {
		explained = [2]pgn.Result{rules.White: pgn.BlackWins, rules.Black: pgn.WhiteWins}[g.Final.Turn()]
	}
	if ending != rules.NoEnding && g.Result == explained {
		return outcome(ending)
	}
	termination := g.Termination()
	switch {
	case termination == replay.TimeForfeit:
		return onTime
	case termination == replay.Abandonment:
		return abandoned
	case termination == replay.Adjudication:
		return adjudication
	case termination == replay.Infraction:
		return infraction
	case g.Result == pgn.Draw:
		return agreement
	case g.Result == pgn.Unfinished:
		return unfinished
	}
	return resignation
}
