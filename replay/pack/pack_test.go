package pack_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/replay/internal/packed"
	"github.com/pgntool/pgntool/replay/pack"
)

const stored = "../../testdata/pack1/"

func read(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func saved(t testing.TB, content []byte) batch.Input {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.pgnb")
	if err := os.WriteFile(path, content, 0o666); err != nil {
		t.Fatal(err)
	}
	return batch.Input{Name: path}
}

func piped(content []byte) batch.Input {
	return batch.Input{Name: "games.pgnb", Reader: iotest.HalfReader(bytes.NewReader(content))}
}

func packOf(t testing.TB, text []byte, jobs int) []byte {
	t.Helper()
	var out bytes.Buffer
	w := pack.NewWriter(&out, jobs)
	for r := replay.NewReader(bytes.NewReader(text), replay.Options{}); r.Next(); {
		if err := w.Add(r.Game()); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func written(in batch.Input, options batch.Options) (text string, totals batch.Totals, err error) {
	var all strings.Builder
	format := func(g *batch.Game) []byte { return pgn.Format{}.Append(nil, &g.Game.Game) }
	totals, err = batch.Map(context.Background(), []batch.Input{in}, options, format, func(_ batch.Place, game []byte) error {
		_, err := all.Write(game)
		return err
	})
	return all.String(), totals, err
}

// numbered is so many short games, which fill several blocks if they are many.
func numbered(games int) (text []byte) {
	lines := []string{"1. e4 e5", "1. d4 {[%clk 0:01:00]}", "1. e4 c5 2. Nf3", ""}
	for i := range games {
		text = fmt.Appendf(text, "[Round \"%d\"]\n\n%s *\n\n", i, lines[i%len(lines)])
	}
	return text
}

// blocksOf divides a pack.
func blocksOf(t *testing.T, content []byte) (blocks [][]byte) {
	for len(content) > 0 {
		h, err := packed.ParseHeader((*[packed.HeaderSize]byte)(content))
		if err != nil {
			t.Fatal(err)
		}
		size := packed.HeaderSize + h.Size
		blocks, content = append(blocks, content[:size:size]), content[size:]
	}
	return blocks
}

func TestTheStoredPackOfVersion1GivesItsGames(t *testing.T) {
	games := read(t, stored+"games.pgn")
	want, totals, _ := written(piped(bytes.Repeat(append(games, '\n'), 40)), batch.Options{})
	for _, checks := range []bool{false, true} {
		got, _, err := written(batch.Input{Name: stored + "games.pgnb"}, batch.Options{Replay: replay.Options{CheckPacks: checks}})
		if err != nil || got != want || totals.Kept != 40*9 {
			t.Errorf("got %.2000s, %v", got, err)
		}
	}
}

func TestAPackIsReadTheSameFromAnywhere(t *testing.T) {
	text := numbered(2*packed.MostGames + 5)
	content := packOf(t, text, 1)
	if !bytes.Equal(packOf(t, text, 7), content) || len(blocksOf(t, content)) != 3 {
		t.Fatal("the blocks depend on the jobs, or are not three")
	}
	want, _, _ := written(piped(text), batch.Options{})
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, _ = w.Write(content)
	_ = w.Close()
	gbk, _ := batch.ParseEncoding("gbk")
	for _, options := range []batch.Options{{}, {Workers: 1}, {Workers: 9, BlockSize: 3000}, {Encoding: gbk}} {
		for _, in := range []batch.Input{saved(t, content), piped(content), saved(t, compressed.Bytes())} {
			if got, _, err := written(in, options); got != want || err != nil {
				t.Errorf("%+v: %d bytes in place of %d: %v", options, len(got), len(want), err)
			}
		}
	}
	var alone []byte
	for r := replay.NewReader(bytes.NewReader(content), replay.Options{}); r.Next(); {
		alone = pgn.Format{}.Append(alone, &r.Game().Clone().Game)
	}
	if string(alone) != want {
		t.Error("a Reader finds other games")
	}
}

func TestShardsOfJoinedPacksHaveEachGameOnce(t *testing.T) {
	long := packOf(t, numbered(3*packed.MostGames), 0)
	joined := saved(t, slices.Concat(packOf(t, nil, 0), long, packOf(t, numbered(3), 0), long))
	want, totals, err := written(joined, batch.Options{})
	if err != nil || totals.Kept != 6*packed.MostGames+3 {
		t.Fatal(totals.Kept, err)
	}
	for _, count := range []int{2, 5, 23} {
		var got strings.Builder
		for index := 1; index <= count; index++ {
			part, _, err := written(joined, batch.Options{Shard: batch.Shard{Index: index, Count: count}})
			if got.WriteString(part); err != nil || len(part) == len(want) {
				t.Errorf("shard %d/%d has %d bytes: %v", index, count, len(part), err)
			}
		}
		if got.String() != want {
			t.Errorf("%d shards have other games", count)
		}
	}
}

func TestEveryCutAndEveryChangedByteIsNoticed(t *testing.T) {
	first := packOf(t, read(t, stored+"games.pgn"), 0)
	for at := range len(first) {
		cut := first[:at]
		if got, _, err := written(piped(cut), batch.Options{}); got != "" || err == nil || !strings.Contains(err.Error(), "truncated in the block at byte 0") {
			t.Fatalf("cut at %d: %q, %v", at, got, err)
		}
		changed := slices.Clone(first)
		changed[at] ^= 1 << (at % 8)
		if got, _, err := written(piped(changed), batch.Options{AllowTruncated: true}); got != "" || err == nil {
			t.Fatalf("changed at %d: %q, %v", at, got, err)
		}
	}
}

func TestMissingBlocksAreNoticed(t *testing.T) {
	blocks := blocksOf(t, packOf(t, numbered(2*packed.MostGames+1), 0))
	second, third := len(blocks[0]), len(blocks[0])+len(blocks[1])
	for _, c := range []struct {
		content []byte
		games   int
		want    string
	}{
		{slices.Concat(blocks[0], blocks[1]), 2, fmt.Sprintf("truncated in the block at byte %d", third)},
		{slices.Concat(blocks[0], blocks[1][:100]), 1, fmt.Sprintf("truncated in the block at byte %d", second)},
		{slices.Concat(blocks[0], blocks[2]), 1, fmt.Sprintf("at byte %d: some blocks are missing", second)},
		{slices.Concat(blocks[1], blocks[2]), 0, "at byte 0: some blocks are missing"},
		{slices.Concat(blocks[0], packOf(t, numbered(1), 0)), 1, "some blocks are missing"},
		{slices.Concat(blocks[0], []byte(strings.Repeat("1. e4 * ", 9))), 1, "no block starts here"},
	} {
		for _, open := range []func() batch.Input{func() batch.Input { return saved(t, c.content) }, func() batch.Input { return piped(c.content) }} {
			got, _, err := written(open(), batch.Options{})
			if err == nil || !strings.Contains(err.Error(), c.want) || strings.Count(got, "[Round") != c.games*packed.MostGames {
				t.Errorf("%d games, %v; want %q", strings.Count(got, "[Round"), err, c.want)
			}
			allowed, totals, err := written(open(), batch.Options{AllowTruncated: true})
			if isCut := strings.Contains(c.want, "truncated"); isCut != (err == nil) || isCut != totals.Truncated || allowed != got {
				t.Errorf("%q, if allowed: %v", c.want, err)
			}
		}
		failures := 0
		for index := 1; index <= 4; index++ {
			if _, _, err := written(saved(t, c.content), batch.Options{Shard: batch.Shard{Index: index, Count: 4}}); err != nil {
				failures++
			}
		}
		if failures == 0 {
			t.Errorf("no shard notices that %s", c.want)
		}
	}
}

func TestABlockThatClaimsTooMuchIsRefused(t *testing.T) {
	huge := make([]byte, packed.HeaderSize+64<<20+1)
	packed.Seal(huge, packed.Place{IsLast: true}, 1)
	crowded := packOf(t, numbered(1), 0)
	packed.Seal(crowded, packed.Place{IsLast: true}, packed.MostGames+1)
	for _, header := range [][]byte{huge[:packed.HeaderSize], crowded} {
		if _, _, err := written(piped(header), batch.Options{}); err == nil || !strings.Contains(err.Error(), "claims more than 8192 games or 64 MiB") {
			t.Error(err)
		}
	}
}

func TestAWriterRefusesWhatItCouldNotReadBack(t *testing.T) {
	var out bytes.Buffer
	w := pack.NewWriter(&out, 0)
	r := replay.NewReader(strings.NewReader("1. e4 Ke5 *\n\n[FEN \"k7/8/8/8/8/8/8/K7 w - - 0 1\"] 1. Kb1 *\n\n[Event \"c\"] 1. d4 *"), replay.Options{})
	var errs []error
	for r.Next() {
		r.Game().DeleteTag("FEN")
		errs = append(errs, w.Add(r.Game()))
	}
	if got := fmt.Sprint(errs); !strings.Contains(got, "1... Ke5") || !strings.HasSuffix(got, "its FEN tag is not its starting position <nil>]") {
		t.Error(got)
	}
	if err := errors.Join(w.Close(), w.Close()); err != nil || w.AddRecords(nil) == nil {
		t.Error(err)
	}
	if _, totals, err := written(piped(out.Bytes()), batch.Options{}); totals.Read != 1 || err != nil {
		t.Error(totals.Read, err)
	}
}

func TestAGameWithManyTagsKeepsThemInOrder(t *testing.T) {
	var b replay.Builder
	for i := range 200 {
		b.Tag(fmt.Sprint([]string{"White", "Black", "Other"}[i%3], i/2), fmt.Sprint(i))
	}
	g, _ := b.Game(pgn.Draw)
	g.Tags = append(g.Tags, g.Tags[3])
	var recorder pack.Recorder
	record, _ := recorder.Append(nil, g)
	content, err := new(pack.Encoder).Append(nil, slices.Concat(record, record), new(pack.Progress), true)
	got, _, readErr := written(piped(content), batch.Options{})
	if want := string(pgn.Format{}.Append(nil, &g.Game)); got != want+want || err != nil || readErr != nil {
		t.Error(got, err, readErr)
	}
}

func TestReadingAPackAllocatesNothingForAGame(t *testing.T) {
	few, many := packOf(t, numbered(100), 0), packOf(t, numbered(packed.MostGames), 0)
	var text []byte
	allocations := func(content []byte) float64 {
		return testing.AllocsPerRun(5, func() {
			for r := replay.NewReader(bytes.NewReader(content), replay.Options{}); r.Next(); {
				text = pgn.Format{}.Append(text[:0], &r.Game().Game)
			}
		})
	}
	if more := allocations(many) - allocations(few); more > packed.MostGames/20 {
		t.Errorf("%v more allocations", more)
	}
}

func TestACloneKeepsTheVariationsThatWereSkipped(t *testing.T) {
	content := packOf(t, []byte("1. e4 {King.} (1. d4 {Queen.}) *\n\n1. c4 {Flank.} (1. Nf3 {Knight.}) *\n"), 1)
	r := replay.NewReader(bytes.NewReader(content), replay.Options{SkipVariations: true})
	var kept []*replay.Game
	for r.Next() {
		kept = append(kept, r.Game().Clone())
	}
	got := pgn.Format{}.Append(nil, &kept[0].Unabridged().Game)
	if want := "1. e4 {King.} (1. d4 {Queen.}) *"; !bytes.Contains(got, []byte(want)) {
		t.Errorf("the first game is\n%swant %s", got, want)
	}
}

func TestBytesAfterAPackAreNoEarlyEnd(t *testing.T) {
	content := append(packOf(t, numbered(1), 1), '\n')
	for _, in := range []batch.Input{saved(t, content), piped(content)} {
		_, _, err := written(in, batch.Options{AllowTruncated: true})
		if want := fmt.Sprintf("at byte %d: no block starts here", len(content)-1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}
