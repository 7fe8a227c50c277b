package sorting

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSorterIsStableInMemoryAndOnDisk(t *testing.T) {
	type pair struct{ key, value []byte }
	random := rand.New(rand.NewPCG(1, 2))
	var pairs []pair
	for i := range 6000 {
		key := fmt.Append(nil, strings.Repeat("\x00k", random.IntN(12)), random.IntN(20))
		pairs = append(pairs, pair{key, fmt.Appendf(nil, "%900d", i)})
	}
	pairs[77].value = make([]byte, 3*blockSize)
	want := slices.Clone(pairs)
	slices.SortStableFunc(want, func(a, b pair) int { return bytes.Compare(a.key, b.key) })

	for memory, spills := range map[int]bool{64 << 20: false, 2 << 20: true} {
		folder := t.TempDir()
		s := New(memory, folder)
		for _, p := range pairs {
			if err := s.Add(p.key, p.value); err != nil {
				t.Fatal(err)
			}
		}
		count := 0
		err := s.Each(func(value []byte) error {
			if !bytes.Equal(value, want[count].value) {
				return fmt.Errorf("value %d is out of place", count)
			}
			count++
			return nil
		})
		s.Close()
		left, _ := os.ReadDir(folder)
		if err != nil || count != len(want) || len(left) > 0 || (len(s.runEnds) > 2) != spills {
			t.Errorf("in %d bytes: %v, %d values, %d runs, files %v", memory, err, count, len(s.runEnds), left)
		}
	}
}

func TestSorterSpillsOnlyIfTheWantedValuesAreMany(t *testing.T) {
	const keys, valuesOfKey = 20_000, 2
	shuffled := rand.New(rand.NewPCG(1, 2)).Perm(keys)
	rising := slices.Sorted(slices.Values(shuffled))
	falling := slices.Clone(rising)
	slices.Reverse(falling)
	valueOf := func(key, part int) []byte { return fmt.Appendf(nil, "%500d.%d", key, part) }
	for name, order := range map[string][]int{"shuffled": shuffled, "rising": rising, "falling": falling} {
		for wanted, spills := range map[int]bool{1: false, 500: false, 9000: true} {
			s := New(8<<20, t.TempDir())
			s.Wanted = int64(wanted)
			for i := range keys * valuesOfKey {
				key := order[i/valuesOfKey]
				if err := s.Add(fmt.Appendf(nil, "%05d", key), valueOf(key, i%valuesOfKey)); err != nil {
					t.Fatal(err)
				}
			}
			right := 0
			err := s.Each(func(value []byte) error {
				if right < wanted*valuesOfKey && !bytes.Equal(value, valueOf(right/valuesOfKey, right%valuesOfKey)) {
					return fmt.Errorf("value %d is out of place", right)
				}
				right++
				return nil
			})
			s.Close()
			if err != nil || right < wanted*valuesOfKey || (len(s.runEnds) > 0) != spills {
				t.Errorf("%d of %s keys: %v, %d values, %d runs", wanted, name, err, right, len(s.runEnds))
			}
		}
	}
}

func TestSorterNamesTheFolderThatFails(t *testing.T) {
	s := New(1, filepath.Join(t.TempDir(), "gone"))
	defer s.Close()
	var err error
	for i := 0; i < 5 && err == nil; i++ {
		err = s.Add(nil, make([]byte, blockSize))
	}
	if err == nil || !strings.Contains(err.Error(), "gone") || !strings.Contains(err.Error(), "--temp-dir") {
		t.Errorf("got %v", err)
	}
}
