package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Builder makes a game in the order of its text, and lets only legal moves in. The
// zero Builder starts from the usual position. After a mistake it ignores all that
// follows, and [Builder.Game] returns the error.
type Builder struct {
	game    Game
	started bool
	line    builtLine
	outer   []builtLine
	err     error
}

type builtLine struct {
	moves []rules.Move
	notes []pgn.Note
	board rules.Position
	// lagging is the position after so many of the moves. It catches up when a variation needs it.
	lagging board
}

const nameCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

// Reset starts a new game from a position, which may be of any variant, in the memory of the last one.
func (b *Builder) Reset(start rules.Position) {
	b.game.BorrowTags(nil)
	b.game.judged().Forget()
	b.game.Start = start
	b.line = builtLine{moves: b.line.moves[:0], notes: b.line.notes[:0], board: start, lagging: board{Position: start}}
	b.outer = b.outer[:0]
	b.started = true
	b.err = nil
}

func (b *Builder) ready() bool {
	if !b.started {
		b.Reset(rules.Start())
	}
	return b.err == nil
}

// Position is the position that the next move is played in.
func (b *Builder) Position() rules.Position {
	b.ready()
	return b.line.board
}

// Tag sets a tag. Those that give the result, the variant and the starting position are set by [Builder.Game].
func (b *Builder) Tag(name, value string) {
	switch {
	case !b.ready():
	case name == "" || strings.Trim(name, nameCharacters) != "":
		b.err = fmt.Errorf("%q is no tag's name: use letters, digits and _", name)
	default:
		b.game.SetTag(name, []byte(value))
	}
}

// PlaySAN adds moves that are written in English SAN or in UCI.
func (b *Builder) PlaySAN(moves ...string) {
	for _, text := range moves {
		if !b.ready() {
			return
		}
		var m rules.Move
		m, b.err = parseMove(&b.line.board, text)
		b.Play(m)
	}
}

// Play adds a move.
func (b *Builder) Play(m rules.Move) {
	switch {
	case !b.ready():
	case !b.line.board.IsLegal(m):
		b.err = fmt.Errorf("%v in %s: %w", m, b.line.board.FEN(), rules.ErrIllegal)
	default:
		b.line.board.Play(m)
		b.line.moves = append(b.line.moves, m)
	}
}

// Comment adds a comment.
func (b *Builder) Comment(text string) {
	if b.ready() {
		b.line.add(pgn.Note{Kind: pgn.CommentNote, Comment: []byte(text)})
	}
}

// Glyph adds a glyph by its number, such as 1 for "!".
func (b *Builder) Glyph(number int) {
	if b.ready() {
		var note pgn.Note
		note, b.err = glyphNote(number)
		b.line.add(note)
	}
}

func (l *builtLine) add(note pgn.Note) {
	note.After = len(l.moves)
	l.notes = append(l.notes, note)
}

// Open starts a variation that replaces the last move of the current line.
func (b *Builder) Open() {
	switch {
	case !b.ready():
	case len(b.line.moves) == 0:
		b.err = errors.New("a variation follows no move that it could replace")
	case len(b.outer) == pgn.MaxDepth:
		b.err = errTooDeep
	default:
		before, last := &b.line.lagging, len(b.line.moves)-1
		before.PlayAll(b.line.moves[before.plies:last])
		before.plies = last
		b.outer = append(b.outer, b.line)
		b.line = builtLine{board: before.Position, lagging: board{Position: before.Position}}
	}
}

// Close ends a variation, and returns to the line that it branched off.
func (b *Builder) Close() {
	switch {
	case !b.ready():
	case len(b.outer) == 0:
		b.err = errors.New("no variation is open")
	case len(b.line.moves) == 0:
		b.err = errNoMoves
	default:
		variation := new(pgn.Line)
		variation.Set(b.line.moves, nil, b.line.notes)
		last := len(b.outer) - 1
		b.line = b.outer[last]
		b.outer = b.outer[:last]
		b.line.add(pgn.Note{Kind: pgn.VariationNote, Variation: variation})
	}
}

// Game closes the open variations, and returns the game with this result. It is valid until the next Reset; [Game.Clone] keeps it.
func (b *Builder) Game(result pgn.Result) (*Game, error) {
	for b.ready() && len(b.outer) > 0 {
		b.Close()
	}
	if b.err != nil {
		return nil, b.err
	}
	g := &b.game
	g.Set(slices.Clip(b.line.moves), nil, slices.Clip(b.line.notes))
	g.Final = b.line.board
	g.Result = cmp.Or(result, pgn.Unfinished)
	g.SetTag("Result", []byte(g.Result.String()))
	g.judged().SetStartTags()
	return g, nil
}
