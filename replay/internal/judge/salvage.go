package judge

import "github.com/pgntool/pgntool/pgn"

// salvage reads the game again in its best language, drops each variation that has
// a fault, and cuts the main line at its first. It reports whether a move is left.
func (r *Replayer) salvage(g *Game, broken *pgn.Problem) bool {
	best, o := &r.best, &g.Original
	best.start(o, best.alphabet)
	type removal struct {
		from, to int
		comment  string
	}
	var removals []removal
	remove := func(from, to int, what string, fault Diagnostic) {
		for len(removals) > 0 && removals[len(removals)-1].from >= from {
			removals = removals[:len(removals)-1]
		}
		removals = append(removals, removal{from, to, what + ": " + fault.Error()})
		g.warn(Diagnostic{Kind: pgn.Salvaged, Offset: fault.Offset, reason: removals[len(removals)-1].comment})
	}
	end, cause := len(o.Tokens), (*Diagnostic)(nil)
	if broken != nil {
		fault := fromProblem(*broken)
		cause = &fault
	}
	for next := 0; !best.play(o, next); {
		if len(best.outer) == 0 {
			end = best.faultToken
			cause = &best.fault
			break
		}
		next = variationEnd(o.Tokens, best.faultToken)
		best.dropVariation()
		remove(best.line.open, next, "a variation is dropped", best.fault)
	}
	for len(best.outer) > 0 { // the text broke off inside a variation
		best.dropVariation()
		end = best.line.open
	}
	if len(best.moves) == 0 {
		return false
	}
	if cause != nil {
		best.endLine(o)
		remove(end, len(o.Tokens), "the game is cut here", *cause)
	}
	kept, from := make([]pgn.Token, 0, len(o.Tokens)+1), 0
	for _, removed := range removals {
		kept = append(append(kept, o.Tokens[from:removed.from]...), o.NewToken(pgn.Comment, []byte("pgntool: "+removed.comment)))
		from = removed.to
	}
	o.Tokens = append(kept, o.Tokens[from:]...)
	return true
}

// dropVariation leaves a variation, and forgets its moves.
func (r *reading) dropVariation() {
	r.leave()
	r.sans = r.sans[:r.line.sansAtOpen]
	r.aside = r.aside[:len(r.sans)-len(r.moves)]
}

// variationEnd is the index after the parenthesis that closes the variation around token i.
func variationEnd(tokens []pgn.Token, i int) int {
	for depth := 1; i < len(tokens) && depth > 0; i++ {
		switch tokens[i].Kind {
		case pgn.Open:
			depth++
		case pgn.Close:
			depth--
		}
	}
	return i
}
