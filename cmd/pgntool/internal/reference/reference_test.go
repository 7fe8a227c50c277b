package reference

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

func TestAKeyIsNothingButItsBytes(t *testing.T) {
	if size := binary.Size(rules.Key{}); size != int(unsafe.Sizeof(rules.Key{})) {
		t.Errorf("a key has padding or pointers beside its %d bytes, so equal keys may get other hashes", size)
	}
}

func TestASetTakesAtMost20BytesAPositionGarbageIncluded(t *testing.T) {
	set, random := new(Set), rand.New(rand.NewPCG(1, 0))
	var before, now runtime.MemStats
	runtime.ReadMemStats(&before)
	for added := uint64(1); added <= 2_000_000; added++ {
		set.add(hash{table: uint16(random.IntN(tableCount)), value: random.Uint64()})
		if added%200_000 != 0 {
			continue
		}
		runtime.ReadMemStats(&now)
		if size := now.TotalAlloc - before.TotalAlloc; size > 20*added || set.Len() != int64(added) {
			t.Fatalf("%d of %d positions have taken %d bytes", set.Len(), added, size)
		}
	}
}

func TestNoveltiesAreThoseOfAnExactSet(t *testing.T) {
	text := randomgame.New(1, randomgame.Style{Annotated: true}).Text(1500)
	set := new(Set)
	if _, err := set.Load(t.Context(), []batch.Input{{Reader: bytes.NewReader(text)}}, batch.Options{}); err != nil {
		t.Fatal(err)
	}
	exact := map[rules.Key]bool{}
	for r := replay.NewReader(bytes.NewReader(text), replay.Options{}); r.Next(); {
		for ply := range r.Game().AllPlies() {
			exact[ply.Before().Key()] = true
			exact[ply.After().Key()] = true
		}
	}
	if set.Len() != int64(len(exact)) {
		t.Errorf("%d positions, want %d", set.Len(), len(exact))
	}
	others := append(randomgame.New(2, randomgame.Style{}).Text(300), randomgame.New(1, randomgame.Style{Annotated: true}).Text(20)...)
	view, novelties := View{Set: set}, 0
	for r := replay.NewReader(bytes.NewReader(others), replay.Options{}); r.Next(); {
		g, last := r.Game(), 0
		for ply := range g.Plies() {
			if exact[ply.After().Key()] {
				last = ply.Index + 1
			}
		}
		index, found := view.Novelty(g.Start, g.Moves)
		if found != (last < len(g.Moves)) || found && index != last {
			t.Fatalf("%s: the novelty is %d, %v, want %d", g.Text(), index, found, last)
		}
		if !found {
			continue
		}
		novelties++
		before := *g.Ply(index).Before()
		if got, want := string(view.AppendKnownMoves(nil, before)), knownMoves(before, exact); got != want {
			t.Fatalf("%s: the known moves are %q, want %q", before.FEN(), got, want)
		}
	}
	if novelties < 250 || novelties > 300 {
		t.Errorf("%d games have a novelty", novelties)
	}
}

func knownMoves(p rules.Position, exact map[rules.Key]bool) string {
	var sans []string
	for _, m := range p.AppendLegalMoves(nil) {
		after := p
		after.Play(m)
		if exact[after.Key()] {
			sans = append(sans, p.SANOf(m).String())
		}
	}
	slices.Sort(sans)
	return strings.Join(sans, " ")
}
