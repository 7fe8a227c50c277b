package query

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// reads is what a node's value depends on, all its arguments included.
type reads struct {
	stage field.Stage
	depth field.Reads
	// changes is what a move must do to change the value.
	changes effects
	// watched is the squares on which it must do so.
	watched rules.Bitboard
	// beyondKind is set if more counts than the kind of the ply's move.
	beyondKind bool
	// census is set for a set whose size only captures and promotions change.
	census bool
	// needsPosition is set if the pieces' squares alone do not do.
	needsPosition bool
	needsMoves    func(*pgn.Game) bool
	needsBook     bool
	needsSeed     bool
	marks         bool // it holds something that --mark marks
}

// effects is a set of things that a move does: a bit for each role whose squares it changes, and these.
type effects uint8

const (
	changesMaterial effects = 1 << rules.NoRole
	anyMove         effects = 1 << 7
)

func effectsOf(m rules.Move) effects {
	e := anyMove | 1<<m.Role()
	if m.Role() == rules.King {
		e |= 1 << rules.Rook // it may castle
	}
	if m.Captured() != rules.NoRole || m.Promotion() != rules.NoRole {
		e |= changesMaterial | 1<<m.Captured() | 1<<m.Promotion()
	}
	return e
}

func (r *reads) add(other *reads) {
	r.stage = max(r.stage, other.stage)
	r.depth = max(r.depth, other.depth)
	r.changes |= other.changes
	r.watched |= other.watched
	r.beyondKind = r.beyondKind || other.beyondKind
	r.census = r.census && other.census
	r.needsPosition = r.needsPosition || other.needsPosition
	r.needsBook = r.needsBook || other.needsBook
	r.needsSeed = r.needsSeed || other.needsSeed
	r.marks = r.marks || other.marks
	if own, added := r.needsMoves, other.needsMoves; own == nil {
		r.needsMoves = added
	} else if added != nil {
		r.needsMoves = func(g *pgn.Game) bool { return own(g) || added(g) }
	}
}
