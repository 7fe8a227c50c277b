package packed

import (
	"cmp"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Room is the memory of one game's moves and notes. It is the game's [pgn.Supplier].
type Room struct {
	// Fault is set by the reader of the room's block. Notes that turn out to make no sense leave an error there.
	Fault *error

	block *Block
	game  int
	start rules.Position
	moves []rules.Move
	sans  []rules.PackedSAN
	notes noteReader
}

// IsLarge reports whether the room holds more memory than is worth keeping for the next game.
func (r *Room) IsLarge() bool {
	const many = 4096
	return cap(r.moves)+cap(r.notes.moves)+cap(r.notes.open)+cap(r.notes.ended)+cap(r.notes.text)/16 > many
}

// ReadStart gives a game that has its tags its starting position.
func (b *Block) ReadStart(g *pgn.Game, game int) error {
	_, err := b.readStart(g, game)
	return err
}

// readStart returns what follows the start of a game that is not usual.
func (b *Block) readStart(g *pgn.Game, game int) (rest reader, err error) {
	rest.rest, err = b.others.entry(game)
	if len(rest.rest) == 0 {
		g.Start = rules.Start()
		return rest, err
	}
	return rest, setStart(g, rest.number())
}

// ReadMoves gives a game that has its tags its start and its main line, and leaves its notes to the room.
func (b *Block) ReadMoves(g *pgn.Game, final *rules.Position, game int, room *Room) error {
	other, err := b.readStart(g, game)
	if err != nil {
		return err
	}
	*final = g.Start
	if len(other.rest) == 0 {
		err = b.playUsual(final, game, room)
	} else {
		err = room.play(&other, final)
	}
	if err != nil {
		return err
	}
	if err := b.checks.load(); err != nil {
		return err
	}
	room.sans = resized(room.sans, len(room.moves))[:0]
	if b.notes[scriptList].isBlank() {
		g.Set(room.moves, room.sans, nil)
	} else {
		room.block, room.game, room.start = b, game, g.Start
		g.Defer(room.moves, room.sans, room)
	}
	if checks := b.checks.bytes[game]; checks != manyChecks {
		g.SetChecks(int(checks))
	}
	return nil
}

// ReadFirstMoves is ReadMoves for so many plies, if the game is a usual one that has more, and no notes. Else it does nothing.
func (b *Block) ReadFirstMoves(g *pgn.Game, plies, game int, room *Room) (isCut bool, err error) {
	script, err := b.notes[scriptList].entry(game)
	if err = cmp.Or(err, b.sorted.load()); err != nil || len(script) > 0 {
		return false, err
	}
	rank := b.sorted.rankOf(game)
	if rank < 0 || int(b.sorted.lengths[rank]) <= plies {
		return false, nil
	}
	lineup := *usualLineup()
	room.moves, err = b.sorted.play(room.moves[:0], rank, plies, &lineup)
	g.Start = rules.Start()
	g.Set(room.moves, nil, nil)
	return true, err
}

func (b *Block) playUsual(board *rules.Position, game int, room *Room) (err error) {
	if err := b.sorted.load(); err != nil {
		return err
	}
	rank := b.sorted.rankOf(game)
	if rank < 0 {
		return errMalformed
	}
	lineup := *usualLineup()
	if room.moves, err = b.sorted.play(room.moves[:0], rank, mostUsualPlies, &lineup); err == nil {
		lineup.Finish(board, room.moves)
	}
	return err
}

func (r *Room) play(other *reader, board *rules.Position) error {
	var ok bool
	if r.moves, ok = other.line().play(r.moves[:0], board); !ok || other.isBroken {
		return errMalformed
	}
	return nil
}

// HasVariations needs none of the notes to be made.
func (b *Block) HasVariations(game int) bool {
	moves, err := b.notes[variationList].entry(game)
	return len(moves) > 0 || err != nil // the notes then report the error
}

// Supply is part of [pgn.Supplier].
func (r *Room) Supply() ([]pgn.Note, []rules.PackedSAN) {
	notes, err := r.readNotes()
	if err != nil {
		*r.Fault = err
	}
	return notes, nil
}

func (r *Room) readNotes() (_ []pgn.Note, err error) {
	var lists [noteLists][]byte
	for i := range lists {
		if lists[i], err = r.block.notes[i].entry(r.game); err != nil || len(lists[scriptList]) == 0 {
			return nil, err
		}
	}
	notes, ok := r.notes.read(&lists, r.moves, &r.start)
	if !ok {
		return nil, errMalformed
	}
	return notes, nil
}

// EndsWithMove is part of [pgn.Supplier].
func (*Room) EndsWithMove() bool { return false }

// HasSAN is part of [pgn.Supplier].
func (*Room) HasSAN() bool { return false }

// CheckCounts compares what searches and statistics take on trust with a game's moves.
func (b *Block) CheckCounts(g *pgn.Game, game int) error {
	if err := b.pieces.load(); err != nil {
		return err
	}
	bare := pgn.Game{Start: g.Start}
	bare.Set(g.Moves, g.SAN(), nil)
	if b.pieces.bytes[game] != piecesLeft(&g.Start, g.Moves) || int(b.checks.bytes[game]) != min(bare.Checks(), manyChecks) {
		return errMalformed
	}
	return nil
}
