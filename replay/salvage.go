package replay

import "github.com/pgntool/pgntool/pgn"

// salvage reads the game again in its best language, drops each variation that has
// a fault, and cuts the main line at its first. It reports whether a move is left.
func (r *Replayer) salvage(g *Game, broken *pgn.Problem) bool {
	best := &r.best
	best.start(g, best.alphabet)
	type removal struct {
		from, to int
		note     string
	}
	var removals []removal
	remove := func(from, to int, what string, fault Diagnostic) {
		for len(removals) > 0 && removals[len(removals)-1].from >= from {
			removals = removals[:len(removals)-1]
		}
		removals = append(removals, removal{from, to, what + ": " + fault.Error()})
		g.warn(Diagnostic{Kind: pgn.Salvaged, Offset: fault.Offset, reason: removals[len(removals)-1].note})
	}
	end, cause := len(g.Tokens), (*Diagnostic)(nil)
	if broken != nil {
		fault := fromProblem(*broken)
		cause = &fault
	}
	for next := 0; !best.play(g, next); {
		if len(best.outer) == 0 {
			end = best.faultToken
			cause = &best.fault
			break
		}
		next = variationEnd(g.Tokens, best.faultToken)
		best.leave()
		best.sans = best.sans[:best.line.sansAtOpen]
		remove(best.line.open, next, "a variation is dropped", best.fault)
	}
	for len(best.outer) > 0 { // the text broke off inside a variation
		best.leave()
		end = best.line.open
		best.sans = best.sans[:best.line.sansAtOpen]
	}
	if len(best.moves) == 0 {
		return false
	}
	if cause != nil {
		best.endLine(g)
		remove(end, len(g.Tokens), "the game is cut here", *cause)
	}
	kept, from := make([]pgn.Token, 0, len(g.Tokens)+1), 0
	for _, removed := range removals {
		kept = append(append(kept, g.Tokens[from:removed.from]...), g.NewComment([]byte("pgntool: "+removed.note)))
		from = removed.to
	}
	g.Tokens = append(kept, g.Tokens[from:]...)
	best.apply(g)
	return true
}
