package packed_test

import (
	"bytes"
	"os"
	"runtime/metrics"
	"slices"
	"testing"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/replay/internal/packed"
	"github.com/pgntool/pgntool/replay/pack"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

func addSeeds(f *testing.F) {
	text, err := os.ReadFile("../../../testdata/pack1/games.pgn")
	if err != nil {
		f.Fatal(err)
	}
	var records [][]byte
	for r := replay.NewReader(bytes.NewReader(text), replay.Options{}); r.Next(); {
		record, _ := new(pack.Recorder).Append(nil, r.Game())
		records = append(records, record)
	}
	groups := [][][]byte{records, slices.Repeat(records, 40)}
	for i := range records {
		groups = append(groups, records[i:i+1])
	}
	for _, group := range groups {
		block, _ := new(pack.Encoder).Append(nil, slices.Concat(group...), new(pack.Progress), true)
		body := block[packed.HeaderSize:]
		for way := range uint8(ways) {
			f.Add(body, uint16(len(group)), way)
			f.Add(packed.Unpacked(body), uint16(len(group)), way)
		}
	}
}

const ways = 5

func wayToRead(way uint8) (options batch.Options, shortcuts batch.Shortcuts) {
	options.Workers = 1
	switch way % ways {
	case 1:
		options.Replay.CheckPacks = true
	case 2:
		p := rules.Start()
		p.PlayPacked(nil, []rules.PackedSAN{rules.PackSAN([]byte("e4")), rules.PackSAN([]byte("e5"))})
		options.Positions = rules.NewPositionSet(p.Key())
		shortcuts = batch.Shortcuts{HidesUnwanted: true, MostPieces: 31}
	case 3:
		options.Replay.SkipVariations = true
		hasA := batch.TagTest{Names: []string{"White", "Black"}, Accepts: func(name []byte) bool { return bytes.ContainsRune(name, 'A') }}
		shortcuts = batch.Shortcuts{HidesUnwanted: true, TagTests: []batch.TagTest{hasA}, TagsByName: true}
		shortcuts.Plies = func(*pgn.Game) (int, bool) { return 3, true }
	case 4:
		options.Lines = true
	}
	return options, shortcuts
}

func allocated() uint64 {
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

// FuzzBlock gives every body a right checksum. Whatever passes the strictest reading must have legal moves.
func FuzzBlock(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, body []byte, games uint16, way uint8) {
		block := append(make([]byte, packed.HeaderSize), body...)
		packed.Seal(block, packed.Place{IsLast: true}, int(games))
		options, shortcuts := wayToRead(way)
		var summary stats.Summary
		use := func(g *batch.Game, _ *struct{}) error {
			if g.Fate == batch.Kept {
				summary.Add(&g.Game)
				pgn.Format{Positions: len(g.Moves) < 20}.Append(nil, &g.Game.Game)
			}
			if g.Fate == batch.Kept && options.Replay.CheckPacks {
				return g.Clone().SetMoves(g.Start, g.Moves)
			}
			return nil
		}
		before := allocated()
		_, err := batch.Run(t.Context(), []batch.Input{{Name: "block", Reader: bytes.NewReader(block)}}, options,
			func() batch.Worker[struct{}] { return batch.Worker[struct{}]{Add: use, Shortcuts: shortcuts} }, nil)
		if err != nil && !bytes.Contains([]byte(err.Error()), []byte("the pack is damaged")) {
			t.Fatal(err)
		}
		if taken := allocated() - before; taken > 256<<20 {
			t.Fatalf("%d bytes took %d MiB", len(body), taken>>20)
		}
	})
}
