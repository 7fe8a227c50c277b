// Package judge makes a game of a transcript. It chooses the language, plays every move, reads loosely
// written ones, mends or salvages on request, and rejects the rest with a reason.
//
// [Replayer.Replay] is the way in. A [reading] is one attempt to play the tokens in one language,
// and a [notation] is a way to write moves that are not canonical SAN.
package judge

import (
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Game has the fields of the Game of package replay, which documents them, so a pointer to one converts to the other.
type Game struct {
	pgn.Game
	Final       rules.Position
	Language    *pgn.Language
	Diagnostics []Diagnostic
	Original    Original
}

// TakeTags starts g again with the tags of its transcript, and nothing else.
func (g *Game) TakeTags() {
	g.BorrowTags(g.Original.Tags)
	g.forgetMoves()
	g.Result = pgn.NoResult
}

// Forget takes g's moves, notes, diagnostics and text away. It keeps their memory.
func (g *Game) Forget() {
	g.forgetMoves()
	g.Original.Text = nil
}

func (g *Game) forgetMoves() {
	g.Set(nil, nil, nil)
	g.Omitted = pgn.Omitted{}
	g.Language = english.language
	g.Diagnostics = g.Diagnostics[:0]
	g.Original.IsCurrent = false
	g.Original.alphabet = nil
	g.Original.allNotes = nil
	g.Original.lacksSAN = false
}

// CopyLine gives g a copy of a main line, in the memory of its last one.
func (g *Game) CopyLine(moves []rules.Move, sans []rules.PackedSAN, notes []pgn.Note) {
	o := &g.Original
	o.moves = append(o.moves[:0], moves...)
	o.sans = append(o.sans[:0], sans...)
	o.lacksSAN = false
	o.tree.open.notes = append(o.tree.open.notes[:0], notes...)
	g.Set(o.moves, o.sans, o.tree.open.notes)
}

// Clone is a copy that shares no memory with g.
func (g *Game) Clone() *Game {
	clone := &Game{Game: *g.Game.Clone(), Final: g.Final, Language: g.Language, Original: g.Original.clone()}
	if g.Original.allNotes != nil {
		clone.Original.allNotes = g.Unabridged().Game.Clone().Notes
	}
	clone.Diagnostics = slices.Clone(g.Diagnostics)
	for i := range clone.Diagnostics {
		clone.Diagnostics[i].move = slices.Clone(g.Diagnostics[i].move)
	}
	return clone
}

// Fault is why the game was rejected, or nil.
func (g *Game) Fault() *Diagnostic {
	if len(g.Diagnostics) > 0 && g.Diagnostics[0].rejects {
		return &g.Diagnostics[0]
	}
	return nil
}

// warn records a warning, unless the game has an earlier one of that kind.
func (g *Game) warn(d Diagnostic) {
	for i := range g.Diagnostics {
		if old := &g.Diagnostics[i]; old.Kind == d.Kind {
			if d.Offset < old.Offset {
				*old = d
			}
			return
		}
	}
	g.Diagnostics = append(g.Diagnostics, d)
}

func (g *Game) reject(d Diagnostic) bool {
	d.rejects = true
	g.Diagnostics = append(g.Diagnostics[:0], d)
	return false
}

// Reject gives g a fault that its transcript does not show.
func (g *Game) Reject(fault pgn.Problem) {
	g.Original.alphabet = nil
	g.reject(fromProblem(fault))
}

// Check is [Replayer.Replay] for a game that has moves in place of a transcript, and reports whether it is accepted.
func (g *Game) Check(options Options) bool {
	g.Start = g.Board()
	g.SetStartTags()
	return g.checkMoves(&options)
}

func (g *Game) checkMoves(options *Options) bool {
	if options.SkipVariations && g.HasVariations() {
		g.omitVariations()
	}
	g.Final = g.Start
	if fault, found := firstIllegal(&g.Line, &g.Final); found {
		return g.reject(fault)
	}
	return g.checkResult(options)
}

// OmitPackedVariations gives a packed game the notes of its main line alone.
func (g *Game) OmitPackedVariations() {
	room := g.Original.Room
	notes, hasComments := room.MainNotes()
	g.Omitted = pgn.Omitted{Variations: true, Comments: hasComments}
	g.Original.allNotes = room.AllNotes
	g.SetNotes(notes)
}

// CheckPacked is Check for a game whose tags must already say what its start is.
func (g *Game) CheckPacked(options *Options) bool {
	var tags tagSet
	g.LoadTags()
	tags.find(g)
	stored := g.Start
	if !setUp(g, &tags) {
		return false
	}
	if g.Start != stored {
		g.Start = stored
		return g.reject(Diagnostic{Kind: pgn.BadFEN, reason: "the tags give another start than the one that the moves are played from"})
	}
	return g.checkMoves(options)
}

// Trust is Check for a game that was accepted before, and has its final position. Only its result can still be wrong.
func (g *Game) Trust(options *Options) bool {
	if _, reason := g.RuledOut(g.Result, g.Final.IsWon()); reason == "" {
		return true
	}
	return g.checkResult(options)
}

func (g *Game) checkResult(options *Options) bool {
	var tags tagSet
	g.LoadTags()
	tags.find(g)
	settleResult(g, &tags, pgn.NoResult, g.Final.IsWon(), options.FixResults)
	return g.conclude(options.Strict)
}

func (g *Game) omitVariations() {
	g.Omitted = pgn.Omitted{Variations: true, Comments: g.HasComments()}
	g.Original.allNotes = new(g.Line).Notes
	g.SetNotes(slices.DeleteFunc(slices.Clone(g.Notes()), func(note pgn.Note) bool { return note.Kind == pgn.VariationNote }))
}

// conclude puts an accepted game's warnings in order. If they are not allowed, the first rejects it.
func (g *Game) conclude(strict bool) (accepted bool) {
	if len(g.Diagnostics) == 0 {
		return true
	}
	slices.SortStableFunc(g.Diagnostics, func(a, b Diagnostic) int { return a.Offset - b.Offset })
	if strict {
		g.Original.alphabet = nil
		return g.reject(g.Diagnostics[0])
	}
	return true
}

// firstIllegal plays a line on a board, and its variations beside it. It counts their checks on the way.
func firstIllegal(l *pgn.Line, board *rules.Position) (fault Diagnostic, found bool) {
	notes, checks := l.Notes(), 0
	for i, m := range l.Moves {
		if !board.IsLegal(m) {
			return Diagnostic{Kind: pgn.IllegalMove, move: []byte(m.String()), ply: board.Ply(), reason: "this move is not legal here", board: *board, onBoard: true}, true
		}
		for ; len(notes) > 0 && notes[0].After <= i+1; notes = notes[1:] {
			if notes[0].Kind != pgn.VariationNote {
				continue
			}
			if fault, found := firstIllegal(notes[0].Variation, new(*board)); found {
				return fault, true
			}
		}
		board.Play(m)
		if board.InCheck() {
			checks++
		}
	}
	l.SetChecks(checks)
	return fault, false
}
