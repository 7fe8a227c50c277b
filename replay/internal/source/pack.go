package source

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/input"
	"github.com/pgntool/pgntool/replay/internal/judge"
	"github.com/pgntool/pgntool/replay/internal/packed"
)

// packSource has nothing to cut, since package input finds the blocks of a pack.
type packSource struct{ settings *Settings }

func (s packSource) Cut(blocks []Block, stretch input.Stretch, _ []byte) ([]Block, error) {
	if block := stretch.Packed.Block; block == nil || block.Open() != nil { // the stretch has reported that
		return blocks, nil
	}
	return append(blocks, &packBlock{stretch.Packed, stretch.Origin.Name, s.settings}), nil
}

type packBlock struct {
	input.PackedGames
	name     string
	settings *Settings
}

func (b *packBlock) Count() Extent { return Extent{Games: int64(b.To - b.From)} }
func (*packBlock) Rest() []byte    { return nil }

func (b *packBlock) Open(last Decoder, needs *Needs) Decoder {
	d, isPack := last.(*packDecoder)
	if !isPack {
		d = new(packDecoder)
	}
	*d = packDecoder{packBlock: *b, needs: needs}
	if needs.HidesUnwanted {
		d.search()
	}
	return d
}

type packDecoder struct {
	packBlock
	needs *Needs
	// isOut, unless nil, is 1 for each game of the block that cannot meet the needs.
	isOut []byte
	entry Entry
	err   error
}

func (d *packDecoder) search() {
	query := packed.Query{Tags: d.needs.TagTests, Positions: d.needs.Positions, MostPieces: d.needs.MostPieces}
	// A game that is passed over could not be rejected.
	if options := &d.settings.Replay; !query.IsEmpty() && !options.CheckPacks && !options.Strict {
		d.isOut, d.err = d.Block.Search(&query)
	}
}

func (d *packDecoder) Next(g *judge.Game) *Entry {
	d.entry.Outcome = End
	if d.From == d.To || d.err != nil {
		return &d.entry
	}
	outcome, err := d.decode(g, d.From)
	d.From++
	if d.err = cmp.Or(err, d.err); d.err == nil {
		d.entry.Outcome = outcome
	}
	return &d.entry
}

func (d *packDecoder) Close() error {
	d.Block.Release()
	if d.err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", d.name, d.Blame(d.err))
}

func (d *packDecoder) PassOver() (games int) {
	if d.isOut == nil || d.err != nil {
		return 0
	}
	games = bytes.IndexByte(d.isOut[d.From:d.To], 0)
	if games < 0 {
		games = d.To - d.From
	}
	d.From += games
	return games
}

func (d *packDecoder) decode(g *judge.Game, game int) (Outcome, error) {
	g.Forget()
	room := roomOf(g)
	room.Enter(d.Block, game, &d.err)
	g.DeferTags(room)
	if !d.needs.TagsByName {
		g.LoadTags()
	}
	g.Result = cmp.Or(pgn.ParseResult(g.Tag("Result")), pgn.Unfinished)
	isWanted := d.needs.wantsTags(g)
	switch {
	case !isWanted && d.needs.HidesUnwanted:
		return Unwanted, nil
	case isWanted && d.needs.OnlyTags:
		return Accepted, room.ReadStart(&g.Game, &g.Final)
	case isWanted && d.needs.Plies != nil:
		if plies, withNotes := d.needs.Plies(&g.Game); room.CanCut(plies, withNotes) {
			return Accepted, room.ReadFirstMoves(&g.Game, &g.Final, plies)
		}
	}
	// Even an unwanted game gets its moves, since it has no text to be copied as.
	if err := room.ReadMoves(&g.Game, &g.Final); err != nil || !isWanted {
		return Unwanted, err
	}
	options := &d.settings.Replay
	if options.CheckPacks {
		if !g.CheckPacked(options) {
			return Rejected, nil
		}
		return d.needs.outcomeOf(g, true), room.CheckRest(&g.Game, &g.Final)
	}
	if options.SkipVariations && room.HasVariations() {
		g.OmitPackedVariations()
	}
	return d.needs.outcomeOf(g, g.Trust(options)), nil
}

func roomOf(g *judge.Game) *packed.Room {
	if g.Original.Room == nil {
		g.Original.Room = new(packed.Room)
	}
	return g.Original.Room
}

func (d *packDecoder) Place(*judge.Game, int) pgn.Place { return pgn.Place{Offset: d.Offset} }
func (*packDecoder) Lines() int                         { return 0 }
