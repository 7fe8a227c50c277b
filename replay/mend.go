package replay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// The search for a correction counts its effort in moves on the fast path, and gives up at mostEffort.
const (
	mostEffort      = 10_000_000
	slowMoveEffort  = 25
	describedEffort = 100 // for each position that the search through descriptive moves looks at
	editsEffort     = 3000
)

// correction puts another move in the place of a token.
type correction struct {
	token int
	move  rules.Move
	// before is the position that it is played in.
	before *rules.Position
	// own is set if the move is one of those that the ambiguous text can mean.
	own bool
	// doubt counts the marks for captures and checks that disagree with the moves.
	doubt int
	// marks are those of the corrected text, in algebraic notation.
	marks marks
}

func (c *correction) replaces(token int) bool { return c.move != 0 && c.token == token }

// compare puts the likelier correction first.
func (c *correction) compare(other *correction) int {
	switch {
	case c.own && !other.own:
		return -1
	case other.own && !c.own:
		return 1
	}
	return cmp.Compare(c.doubt, other.doubt)
}

func (c *correction) describe(g *Game) string {
	written := Diagnostic{move: g.TokenText(g.Tokens[c.token]), ply: c.before.Ply()}
	return fmt.Sprintf("%s is read as %s", written.numberedMove(), c.before.AppendSAN(nil, c.move))
}

// Correction says what [Options.Mend] would do for a rejected game, as in "6... b6 is
// read as b5", or is empty. It searches on each call, which can take milliseconds.
func (g *Game) Correction() string {
	if g.Fault() == nil || g.alphabet == nil {
		return ""
	}
	var r Replayer
	r.best.read(g, g.alphabet)
	if c, found := r.findCorrection(g); found {
		return c.describe(g)
	}
	return ""
}

// mend corrects the slip that made r.best fail, if exactly one correction fits, and reports whether it did.
func (r *Replayer) mend(g *Game) bool {
	c, found := r.findCorrection(g)
	if !found {
		return false
	}
	t := g.Tokens[c.token]
	written := g.TokenText(t)
	r.best.readCorrected(g, r.best.alphabet, c)
	r.best.apply(g)
	g.warn(Diagnostic{Kind: pgn.Mended, Offset: t.Offset(), move: written, ply: c.before.Ply(), readAs: packSAN(c.before, c.move), board: *c.before, onBoard: true})
	after := c.token + 1
	for after < len(g.Tokens) && g.Tokens[after].Kind == pgn.Glyph {
		after++
	}
	g.Tokens = slices.Insert(g.Tokens, after, g.NewComment([]byte("pgntool: written as "+excerpt(written))))
	return true
}

// findCorrection tries every correction of the moves that lead to the fault in r.best. It finds
// one if that makes the game legal, and every other that does is less likely.
func (r *Replayer) findCorrection(g *Game) (best correction, found bool) {
	failed := &r.best
	tied, effort := false, 0
	var corrections []correction
	for written, before := range failed.wayToFault(g) {
		// A word that is no move has to be the slip itself.
		if failed.fault.Kind == pgn.Syntax && written.token != failed.faultToken {
			continue
		}
		effort += editsEffort
		corrections = failed.alphabet.notation.appendCorrections(corrections[:0], before, g.TokenText(g.Tokens[written.token]))
		for _, c := range likeliestOfEachMove(corrections) {
			if c.move == written.move {
				continue
			}
			c.token = written.token
			legal := r.trial.readCorrected(g, failed.alphabet, c)
			effort += r.trial.effort(g)
			if effort > mostEffort {
				return best, false
			}
			undecided := !legal && r.trial.isUndecided()
			if !legal && !undecided {
				continue
			}
			c.doubt = failed.alphabet.notation.doubt(&r.trial, g)
			switch order := c.compare(&best); {
			case !found || order < 0:
				position := *before
				c.before = &position
				best, found, tied = c, true, undecided
			case order == 0:
				tied = true
			}
		}
	}
	return best, found && !tied
}

func likeliestOfEachMove(corrections []correction) []correction {
	slices.SortFunc(corrections, func(a, b correction) int { return cmp.Or(cmp.Compare(a.move, b.move), a.compare(&b)) })
	return slices.CompactFunc(corrections, func(a, b correction) bool { return a.move == b.move })
}

// readCorrected is read with one move replaced.
func (r *reading) readCorrected(g *Game, a *alphabet, c correction) bool {
	t := &g.Tokens[c.token]
	written := t.Value
	t.Value = 0 // which takes the slow path
	r.correction = c
	legal := r.read(g, a)
	r.correction = correction{}
	t.Value = written
	return legal
}

func (r *reading) effort(g *Game) int {
	effort := len(g.Tokens) + slowMoveEffort*r.slowMoves
	if len(r.plan.steps) > 0 {
		effort += describedEffort * (len(g.Tokens) + r.plan.search.Steps)
	}
	return effort
}

// isUndecided reports whether a reading failed only because its descriptive moves are legal in several ways.
func (r *reading) isUndecided() bool {
	return r.fault.Kind == pgn.AmbiguousMove && r.alphabet.language.IsDescriptive()
}
