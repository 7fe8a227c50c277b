package stats

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// An outcome is why a game ended: one of these, or a [rules.Ending] that explains the result.
type outcome uint8

const (
	onTime outcome = iota
	abandoned
	adjudication
	infraction
	resignation
	agreement
	forfeit
	unstated
	unfinished
	// byEnding plus an ending is the outcome that it explains.
	byEnding
)

var outcomeNames = [byEnding]string{"time", "abandoned", "adjudication", "infraction", "resignation", "agreement", "forfeit", "unstated", "unfinished"}

func (o outcome) String() string {
	if o >= byEnding {
		return rules.Ending(o - byEnding).String()
	}
	return outcomeNames[o]
}

func allOutcomes() (all []outcome) {
	for _, ending := range rules.Endings() {
		if ending != rules.NoEnding {
			all = append(all, byEnding+outcome(ending))
		}
	}
	for o := range byEnding {
		all = append(all, o)
	}
	return all
}

// Outcomes lists the names that [OutcomeOf] can give.
func Outcomes() (names []string) {
	for _, o := range allOutcomes() {
		names = append(names, o.String())
	}
	return names
}

// OutcomeOf names why an accepted game ended: its ending, where that explains the result;
// else what [replay.Game.Cause] states; else "forfeit", "unstated" or "unfinished".
func OutcomeOf(g *replay.Game) string { return outcomeOf(g, g.Ending()).String() }

// IsForfeit reports whether a game's outcome is "forfeit". It scores, but tells nothing of the players' strength.
func IsForfeit(g *replay.Game) bool {
	if len(g.Moves) > 0 && g.Cause().Termination != tag.Forfeit {
		return false // without the cost of finding the ending
	}
	return outcomeOf(g, g.Ending()) == forfeit
}

func outcomeOf(g *replay.Game, ending rules.Ending) outcome {
	explained := pgn.Draw
	if ending == rules.Checkmate || ending == rules.VariantEnding {
		if winner, isWon := g.Final.Winner(); isWon {
			explained = [2]pgn.Result{rules.White: pgn.WhiteWins, rules.Black: pgn.BlackWins}[winner]
		}
	}
	if ending != rules.NoEnding && g.Result == explained {
		return byEnding + outcome(ending)
	}
	switch cause := credibleCause(g); {
	case cause.Termination == tag.TimeForfeit:
		return onTime
	case cause.Termination == tag.Abandonment:
		return abandoned
	case cause.Termination == tag.Adjudication:
		return adjudication
	case cause.Termination == tag.Infraction:
		return infraction
	case cause.Termination == tag.Forfeit:
		return forfeit
	case g.Result == pgn.Unfinished:
		return unfinished
	default:
		return finishedBy(g, cause)
	}
}

// credibleCause passes over a closing comment by which the winner lost.
func credibleCause(g *replay.Game) tag.Cause {
	cause := g.Cause()
	if cause.Lost[rules.White] && g.Result == pgn.WhiteWins || cause.Lost[rules.Black] && g.Result == pgn.BlackWins {
		return tag.CauseOf(g)
	}
	return cause
}

// finishedBy is the cause that a finished game states, if that can give its result.
func finishedBy(g *replay.Game, cause tag.Cause) outcome {
	isDraw, isNormal := g.Result == pgn.Draw, cause.Termination == tag.NormalTermination
	switch {
	case cause.Ending != rules.NoEnding && isDraw != (cause.Ending == rules.Checkmate):
		return byEnding + outcome(cause.Ending)
	case isDraw && (isNormal || cause.Termination == tag.Agreement):
		return agreement
	case !isDraw && cause.Termination == tag.Resignation:
		return resignation
	case !isDraw && len(g.Moves) == 0 && tag.IsBlank(g.Tag("FEN")):
		return forfeit
	case !isDraw && isNormal:
		return resignation
	}
	return unstated
}
