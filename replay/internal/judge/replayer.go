package judge

import (
	"slices"
	"sort"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay/internal/repair"
)

// Options has the fields of the Options of package replay, which documents them.
type Options struct {
	Language       *pgn.Language
	SkipVariations bool
	Strict         bool
	Salvage        bool
	Mend           bool
	FixResults     bool
	CheckPacks     bool
}

// Replayer judges the games of one goroutine. The zero Replayer is ready for use.
type Replayer struct {
	Options
	// FileLanguage decides games that are legal in several languages. It is nil for a mixed file.
	FileLanguage *pgn.Language

	best, trial reading
	verdict     Verdict
	custom      *alphabet
	repair      repair.Game
	// second is another reading of the text of first, which repair wants played.
	first  *Original
	second Original
}

// Replay makes g the game whose transcript is in g.Original, and reports whether it is accepted.
func (r *Replayer) Replay(g *Game) bool {
	o := &g.Original
	g.TakeTags()
	r.verdict = Verdict{}
	var tags tagSet
	tags.find(g)
	if broken := o.Fault(); broken != nil && broken.Kind == pgn.Limit {
		variant, _ := tag.ParseVariant(tags.variant.Value)
		g.Start = variant.Start() // even a rejected game tells its variant
		return g.reject(fromProblem(*broken))
	}
	if !setUp(g, &tags) {
		return rejectWithoutBoard(g)
	}
	o.start = g.Start
	broken, closing := r.readRepaired(g)
	for _, p := range o.Problems {
		if !p.Kind.IsFault() {
			g.warn(fromProblem(p))
		}
	}
	o.IsCurrent = !r.best.failed && broken == nil
	if !o.IsCurrent && !r.rescue(g, broken) {
		return false
	}
	if slices.ContainsFunc(g.Diagnostics, isMended) {
		closing = o.closing() // a move that was put back changes who moved last
	}
	if o.jump.Sure {
		g.warn(Diagnostic{Kind: pgn.MissingMoves, Offset: o.jump.Offset, reason: o.jump.String()})
	}
	isWon := r.best.endsInWin()
	r.best.apply(g)
	g.Language = o.language
	o.IsCurrent = o.IsCurrent && !g.Omitted.Variations
	g.Result = o.Result
	settleResult(g, &tags, closing.given(isWon && g.Final.InCheck()), isWon, r.FixResults)
	if o.Signs.OddResult != "" {
		keepTrace(g, []byte(o.Signs.OddResult))
	}
	return g.conclude(r.Strict)
}

// rejectWithoutBoard prefers a fault in the text, since a FEN that was cut short is no bad FEN.
func rejectWithoutBoard(g *Game) bool {
	o := &g.Original
	if onlyTags := len(o.Tokens) == 0 || len(o.Tokens) == 1 && o.Cut.InMove; onlyTags {
		o.reportRecoding()
		if broken := repair.FaultWithoutBoard(&o.Transcript); broken != nil {
			g.reject(fromProblem(*broken))
		}
	}
	return false
}

// readRepaired leaves in r.best the reading of the repaired text, as far as that is sound.
func (r *Replayer) readRepaired(g *Game) (broken *pgn.Problem, _ closing) {
	o := &g.Original
	r.first = o
	r.repair.Settle(&o.Transcript, o.start.Ply(), r)
	for {
		o.reportRecoding()
		broken, closing := o.Fault(), o.closing()
		if broken != nil {
			o.Tokens = o.Tokens[:sort.Search(len(o.Tokens), func(i int) bool { return o.Tokens[i].Offset() >= broken.Offset || !o.Tokens[i].IsInText() })]
		}
		if r.SkipVariations && o.Signs.Variations {
			g.Omitted = o.abridge()
		}
		r.read(o)
		o.jump = repair.Jump{}
		if r.best.failed || !r.repair.EndsOnNumber(len(r.best.moves)) {
			o.jump = r.repair.FindJump()
		}
		if broken != nil || o.jump.Plies == 0 {
			return broken, closing
		}
		if !r.repair.Reclaim(o.jump) {
			r.read(o) // the search has left its last trial behind
			return nil, closing
		}
	}
}

func (o *Original) reportRecoding() {
	if p := &o.Recoding; p.Message != "" {
		o.Report(p.Kind, p.Offset, p.Message)
	}
}

// Play makes r a [repair.Board].
func (r *Replayer) Play(text *pgn.Transcript) (plies int, mate, legal bool) {
	second := &r.second
	second.Transcript = *text
	second.start = r.first.start
	if r.SkipVariations && text.Signs.Variations {
		second.unabridged = nil // which may be the tokens of an earlier text
		second.abridge()
	}
	r.read(second)
	r.verdict = Verdict{}
	if r.best.failed {
		return 0, false, false
	}
	return len(r.best.moves), r.best.endsInWin(), true
}

// rescue mends or salvages a game that has a fault, if the options ask for that, or else rejects it.
func (r *Replayer) rescue(g *Game, broken *pgn.Problem) bool {
	o := &g.Original
	fault := r.best.fault
	if !r.best.failed {
		fault = fromProblem(*broken)
	}
	if o.jump.Sure && o.jump.Offset <= fault.Offset {
		fault.jump = o.jump
	}
	if fault.reason == needsCrazyhouse && len(r.best.outer) == 0 { // no part of it is a game of chess
		return g.reject(fault)
	}
	// A game that is legal in another language has no slip. Nor is a drop a slip where there are none.
	if broken == nil && fault.suggestion == nil && fault.reason != needsCrazyhouse {
		o.alphabet = r.best.alphabet // in which Correction searches
		if r.Mend && r.mend(g) {
			return true
		}
	}
	r.best.keepsPart = true
	salvaged := r.Salvage && r.salvage(g, broken)
	r.best.keepsPart = false
	return salvaged || g.reject(fault)
}

func isMended(d Diagnostic) bool { return d.Kind == pgn.Mended }

func fromProblem(p pgn.Problem) Diagnostic {
	return Diagnostic{Kind: p.Kind, Offset: p.Offset, reason: p.Message}
}
