package replay

import (
	"slices"
	"time"

	"github.com/pgntool/pgntool/pgn/comment"
)

// Clock is the time that the mover has left after the move.
func (p *Ply) Clock() (left time.Duration, known bool) {
	v := p.readValues()
	return v.Clock, v.Known&comment.Clock != 0
}

// Eval is the evaluation in the move's comments.
func (p *Ply) Eval() comment.Eval { return p.readValues().Eval }

// Nodes is how many positions an engine searched for the move.
func (p *Ply) Nodes() (nodes int64, known bool) {
	v := p.readValues()
	return v.Nodes, v.HasNodes
}

// IsBook reports whether a match between engines marked the move as one from its opening book.
func (p *Ply) IsBook() bool { return p.readValues().IsBook }

// Unreadable is those of the clock, the time spent and the evaluation that are
// written in the move's comments, but in no form that can be read.
func (p *Ply) Unreadable() comment.Kind { return p.readValues().Unreadable() }

func (p *Ply) readValues() *comment.Values {
	if p.valuesOf != p.Index {
		p.values = comment.Values{}
		p.valuesOf = p.Index
		for text := range p.Comments() {
			p.values.Read(text, p.Side(), p.dialect())
		}
		if p.values.Known&comment.Clock != 0 {
			p.clocks[p.Index%len(p.clocks)] = knownClock{p.played(), p.values.Clock}
		}
	}
	return &p.values
}

// dialect is worked out once for a game, by the ply of its main line.
func (p *Ply) dialect() *comment.Dialect {
	if p.Depth > 0 {
		return p.mainPly().dialect()
	}
	if !p.learnt.hasDialect {
		p.learnt.dialect = p.game.Dialect()
		p.learnt.hasDialect = true
	}
	return &p.learnt.dialect
}

func (p *Ply) mainPly() *Ply {
	for p.Depth > 0 {
		p = p.replaced
	}
	return p
}

// AppendComments appends the move's comments with single spaces between their words,
// less the [%clk] and [%eval] commands whose numbers [Ply.Clock] and [Ply.Eval] return.
func (p *Ply) AppendComments(dst []byte) []byte {
	start := len(dst)
	var values comment.Values
	for text := range p.Comments() {
		dst = values.AppendRest(dst, text, p.dialect())
	}
	if len(dst) == start {
		return dst
	}
	return slices.Delete(dst, start, start+1) // the space before the first word
}
