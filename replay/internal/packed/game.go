package packed

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Room reads one game of a block at a time, into memory of its own. It is that game's [pgn.TagSupplier] and [pgn.Supplier].
type Room struct {
	block *Block
	game  int
	fault *error
	shape shape

	start rules.Position
	moves []rules.Move
	sans  []rules.PackedSAN
	notes noteReader
}

// Enter turns to a game. The methods that return no error leave theirs in fault.
func (r *Room) Enter(b *Block, game int, fault *error) {
	r.block, r.game, r.fault = b, game, fault
	var err error
	r.shape, err = b.tags.shapeOf(game)
	r.fail(err)
}

func (r *Room) fail(err error) {
	if err != nil {
		*r.fault = err
	}
}

// IsLarge reports whether the room holds more memory than is worth keeping for the next game.
func (r *Room) IsLarge() bool {
	const many = 4096
	return cap(r.moves)+cap(r.notes.moves)+cap(r.notes.open)+cap(r.notes.ended)+cap(r.notes.text)/16 > many
}

// Tag is part of [pgn.TagSupplier].
func (r *Room) Tag(name string) []byte {
	value, err := r.block.tags.find(name, r.shape, r.game)
	r.fail(err)
	return value
}

// AppendTags is part of [pgn.TagSupplier].
func (r *Room) AppendTags(dst []pgn.Tag) []pgn.Tag {
	dst, err := r.block.tags.appendAll(dst, r.shape, r.game)
	r.fail(err)
	return dst
}

// ReadStart gives a game its starting position, which is then the final one too.
func (r *Room) ReadStart(g *pgn.Game, final *rules.Position) error {
	_, err := r.readStart(g, final)
	return err
}

// readStart returns what follows the start of a game that is not usual.
func (r *Room) readStart(g *pgn.Game, final *rules.Position) (rest reader, err error) {
	rest.rest, err = r.block.others.entry(r.game)
	g.Start = rules.Start()
	if len(rest.rest) > 0 {
		err = setStart(g, rest.number())
	}
	*final = g.Start
	return rest, err
}

// ReadMoves gives a game its start and its main line, and holds its notes back.
func (r *Room) ReadMoves(g *pgn.Game, final *rules.Position) error {
	b := r.block
	other, err := r.readStart(g, final)
	if err != nil {
		return err
	}
	if len(other.rest) == 0 {
		err = r.playUsual(final)
	} else {
		err = r.playOther(&other, final)
	}
	if err = cmp.Or(err, b.checks.load()); err != nil {
		return err
	}
	r.sans = resized(r.sans, len(r.moves))[:0]
	if b.notes[scriptList].isBlank() {
		g.Set(r.moves, r.sans, nil)
	} else {
		r.start = g.Start
		g.Defer(r.moves, r.sans, r)
	}
	if checks := b.checks.bytes[r.game]; checks != manyChecks {
		g.SetChecks(int(checks))
	}
	return nil
}

func (r *Room) playUsual(board *rules.Position) (err error) {
	lineup := *usualLineup()
	if r.moves, err = r.block.sorted.play(r.moves[:0], r.game, mostUsualPlies, &lineup); err == nil {
		lineup.Finish(board, r.moves)
	}
	return err
}

func (r *Room) playOther(other *reader, board *rules.Position) error {
	var ok bool
	if r.moves, ok = other.line().play(r.moves[:0], board); !ok || other.isBroken {
		return errMalformed
	}
	return nil
}

// CanCut reports whether [Room.ReadFirstMoves] would spare work, and leave out no note that is wanted.
func (r *Room) CanCut(plies int, withNotes bool) bool {
	line := r.block.sorted.lineOf(r.game)
	return line != nil && int(line.plies) > plies && (!withNotes || len(r.entry(scriptList)) == 0)
}

// ReadFirstMoves gives a usual game its start and so many moves. It leaves the final position at the start.
func (r *Room) ReadFirstMoves(g *pgn.Game, final *rules.Position, plies int) (err error) {
	lineup := *usualLineup()
	r.moves, err = r.block.sorted.play(r.moves[:0], r.game, plies, &lineup)
	g.Start, *final = rules.Start(), rules.Start()
	g.Set(r.moves, nil, nil)
	return err
}

// HasVariations needs none of the notes to be made.
func (r *Room) HasVariations() bool { return len(r.entry(variationList)) > 0 }

func (r *Room) entry(list int) []byte {
	entry, err := r.block.notes[list].entry(r.game)
	r.fail(err)
	return entry
}

// Supply is part of [pgn.Supplier].
func (r *Room) Supply() ([]pgn.Note, []rules.PackedSAN) {
	r.notes.skipsVariations = false
	return r.readNotes(&r.notes), nil
}

// MainNotes is those of the main line, less its variations, which are not even played. It also tells whether any line has a comment.
func (r *Room) MainNotes() (_ []pgn.Note, hasComments bool) {
	r.notes.skipsVariations = true
	notes := r.readNotes(&r.notes)
	return notes, r.notes.comments > 0
}

// AllNotes leaves the notes alone that the room has given before.
func (r *Room) AllNotes() []pgn.Note { return r.readNotes(new(noteReader)) }

func (r *Room) readNotes(reader *noteReader) []pgn.Note {
	var lists [noteLists][]byte
	for i := range lists {
		if lists[i] = r.entry(i); len(lists[scriptList]) == 0 {
			return nil
		}
	}
	notes, ok := reader.read(&lists, r.moves, &r.start)
	if !ok {
		r.fail(errMalformed)
	}
	return notes
}

// EndsWithMove is part of [pgn.Supplier].
func (*Room) EndsWithMove() bool { return false }

// HasSAN is part of [pgn.Supplier].
func (*Room) HasSAN() bool { return false }

// CheckRest is for a game whose moves were played again, and their checks counted. It looks at all else
// that is taken on trust: the counts for searches and statistics, and that the text is UTF-8.
func (r *Room) CheckRest(g *pgn.Game, final *rules.Position) error {
	b := r.block
	if err := b.pieces.load(); err != nil {
		return err
	}
	if b.pieces.bytes[r.game] != piecesOn(final) || int(b.checks.bytes[r.game]) != min(g.Checks(), manyChecks) {
		return errMalformed
	}
	hasBadTag := slices.ContainsFunc(g.Tags, func(t pgn.Tag) bool { return !utf8.Valid(t.Name) || !utf8.Valid(t.Value) })
	if hasBadTag || len(r.entry(scriptList)) > 0 && !utf8.Valid(r.notes.text) {
		return errMalformed
	}
	return nil
}
