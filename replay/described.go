package replay

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/descriptive"
	"github.com/pgntool/pgntool/rules"
)

// described is descriptive notation, in its English or its Spanish form.
type described struct{ spanish bool }

// describedForms have no letters, so that no move of theirs passes for SAN.
var describedForms = func() (forms [2]*alphabet) {
	language, _ := pgn.ParseLanguage("descriptive") // which is built in
	for i := range forms {
		forms[i] = &alphabet{language: language, notation: described{spanish: i == 1}}
	}
	return forms
}()

func (n described) read(text []byte) (w descriptive.Written, isMove bool) {
	w.Description, isMove = pgn.ParseDescription(text, n.spanish)
	if isMove {
		return w, true
	}
	special := specialMove(text)
	return descriptive.Written{
		Null:        special.Null,
		Description: pgn.Description{Castles: special.Castle != rules.NoSide, Target: pgn.Described{Wing: "\x00KQ"[special.Castle]}},
	}, special != rules.SAN{}
}

// plan holds the moves of a game in descriptive notation. Since later moves tell what
// earlier ones mean, each line of play is read as a whole when its first move is asked for.
type plan struct {
	search descriptive.Search
	steps  []planned // by token
	doubt  int

	// These are reused from line to line.
	written []descriptive.Written
	open    []int
}

// planned is a move's token in a plan.
type planned struct {
	move  rules.Move        // 0 at a fault
	next  int32             // the token of the line's next move, or 0
	wings descriptive.Wings // before the move
	known bool
	// ambiguity is the reason, if that is the fault.
	ambiguity string
}

// start links the moves of each line.
func (p *plan) start(tokens []pgn.Token) {
	p.search.Reset()
	p.doubt = 0
	p.steps = slices.Grow(p.steps, len(tokens))[:len(tokens)]
	clear(p.steps)
	p.open = append(p.open[:0], -1) // the last move of each open line
	for i, t := range tokens {
		depth := len(p.open) - 1
		switch {
		case t.Kind == pgn.Open:
			p.open = append(p.open, -1)
		case t.Kind == pgn.Close && depth > 0:
			p.open = p.open[:depth]
		case t.Kind == pgn.Move:
			if last := p.open[depth]; last >= 0 {
				p.steps[last].next = int32(i)
			}
			p.open[depth] = i
		}
	}
}

// planLine plans the line of play that starts with a token, from r.position.
func (n described) planLine(r *reading, g *Game, first int) {
	p := &r.plan
	p.written = p.written[:0]
	for i, more := first, true; more; i, more = int(p.steps[i].next), p.steps[i].next != 0 {
		w, isMove := n.read(g.TokenText(g.Tokens[i]))
		if r.correction.replaces(i) {
			w, isMove = descriptive.Written{Exact: r.correction.move}, true
		}
		if !isMove {
			break
		}
		p.written = append(p.written, w)
	}
	wings := descriptive.WingsAt(&r.position)
	if depth := len(r.outer); depth > 0 && r.outer[depth-1].token >= 0 {
		wings = p.steps[r.outer[depth-1].token].wings
	}
	line := p.search.Read(&r.position, wings, p.written)
	p.doubt += line.Doubt
	position, i := r.position, first
	for index, m := range line.Moves {
		step := &p.steps[i]
		step.known, step.wings = true, wings
		// A later fault says more than the fork does, unless the moves before it are to be kept.
		if line.Fork.Found() && index == line.Fork.Index && (r.keepsPart || line.GaveUp || p.isWhole(first, len(line.Moves))) {
			step.ambiguity = line.Explain(&position)
			return
		}
		step.move = m
		position.Play(m)
		wings = wings.After(m)
		i = int(step.next)
	}
	if i != 0 {
		p.steps[i].known = true
	}
}

// isWhole reports whether the line that starts with a token has only so many moves.
func (p *plan) isWhole(token, moves int) bool {
	for range moves {
		token = int(p.steps[token].next)
	}
	return token == 0
}

func (n described) resolve(r *reading, g *Game, i int) rules.Move {
	if len(r.plan.steps) == 0 {
		r.plan.start(g.Tokens)
	}
	step := &r.plan.steps[i]
	if !step.known {
		n.planLine(r, g, i)
	}
	if step.move != 0 {
		return step.move
	}
	d := &r.fault
	d.language = r.alphabet.language
	w, isMove := n.read(d.move)
	switch {
	case step.ambiguity != "":
		d.Kind, d.reason = pgn.AmbiguousMove, step.ambiguity
	case isMove:
		d.Kind, d.reason = pgn.IllegalMove, w.Explain(&r.position)
	default:
		d.Kind, d.reason = pgn.Syntax, "this is not a move"
	}
	return 0
}

func (described) appendTranslated(dst []byte, to *alphabet, _ []byte, san uint64) []byte {
	return to.appendSAN(dst, san)
}

// appendComment changes nothing: without its position, a quoted move has no meaning.
func (described) appendComment(dst []byte, _ *alphabet, text []byte) []byte {
	return append(dst, text...)
}

func (n described) appendCorrections(dst []correction, p *rules.Position, text []byte) []correction {
	characters := "PNBRQK12345678x-"
	if n.spanish {
		characters = "PCATDR12345678x"
	}
	var fits []rules.Move
	for edited := range edits(bytes.ReplaceAll(text, []byte("Kt"), []byte("N")), characters) {
		w, isMove := n.read(edited)
		if !isMove {
			continue
		}
		fits = w.Fits(fits, p)
		for _, m := range fits {
			dst = append(dst, correction{move: m, doubt: w.Doubt(p, m)})
		}
	}
	return dst
}

func (described) doubt(r *reading, _ *Game) int { return r.plan.doubt + r.correction.doubt }
