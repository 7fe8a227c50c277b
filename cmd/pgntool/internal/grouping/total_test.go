package grouping

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func TestPartsAddUpAsAMapDoes(t *testing.T) {
	const goroutines = 1000 // so that each part is small
	random := rand.New(rand.NewPCG(3, 4))
	total := NewTotal(1, func(sum, added []int64) { sum[0] += added[0] }, MostRows)
	parts := []*Part{total.NewPart(goroutines), total.NewPart(goroutines)}
	want := map[string]int64{}
	for range 40_000 {
		text := strconv.Itoa(random.IntN(9000))
		if random.IntN(5000) == 0 {
			text = strings.Repeat(text, textSize)
		}
		key := Key{}.With([]byte(text), true)
		part := parts[random.IntN(len(parts))]
		part.Find(key)[0]++
		want[string(key)]++
		if err := part.Spill(); err != nil {
			t.Fatal(err)
		}
	}
	table, err := total.Table()
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]int64{}
	for row := range table.Len() {
		key, numbers := table.Row(row)
		got[string(key)] = numbers[0]
	}
	if table.Len() != len(want) || !maps.Equal(got, want) {
		t.Errorf("the table has %d rows, and differs from the map with %d", table.Len(), len(want))
	}
}

func TestAKeyTellsANullFromAnEmptyText(t *testing.T) {
	long := strings.Repeat("x", 300)
	key := Key{}.With(nil, false).With(nil, true).With([]byte(long), true)
	for _, want := range []string{" false", " true", long + " true"} {
		text, known, rest := key.Cut()
		if got := string(text) + " " + strconv.FormatBool(known); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		key = rest
	}
}
