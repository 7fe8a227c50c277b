package summary

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
)

// section is one of the tables of a stats report, in the order in which it is shown.
type section struct {
	Name, Title, Footnote string
	Entries               []entry
	// Whole is what the entries are shares of.
	Whole int64
}

type entry struct {
	Label string
	Count int64
}

// Largest is the count that a full bar stands for.
func (s section) Largest() (most int64) {
	for _, e := range s.Entries {
		most = max(most, e.Count)
	}
	return most
}

// sectionsOf lays out a stats report. With banded, lengths and years are gathered so that they fit a chart.
func sectionsOf(s *summary, banded bool) []section {
	lengths, years := s.Lengths, s.Years
	if banded {
		lengths = bands(s.Lengths, lengthBand)
		if len(years) > 20 {
			years = bands(years, func(year int) string { return fmt.Sprintf("%ds", year/10*10) })
		}
	}
	resultsTitle := "Results by colour"
	if len(s.Options["player"]) > 0 {
		resultsTitle = "Winning colour, whoever had it"
	}
	outcomesNote := ""
	if s.InfersOutcomes() {
		outcomesNote = "Resignation and agreement are inferred."
	}
	return []section{
		{"results", resultsTitle, "", inOrder(s.Results, "white", "draws", "black", "unfinished"), s.Games},
		{"outcomes", "Why games ended", outcomesNote, mostFirst(s.Outcomes), s.Games},
		{"endings", "Final positions", "", inOrder(s.Endings, "checkmate", "variant", "stalemate", "insufficient-material", "threefold", "fifty-move", "none"), s.Games},
		{"ratings", "Mean rating of both players", "", byNumber(s.Ratings), s.Games},
		{"lengths", "Length in moves", "", byNumber(lengths), s.Games},
		{"speeds", "Speeds", "", inOrder(s.Speeds, "ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"), s.Games},
		{"years", "Years", "", byNumber(years), s.Games},
		{"moves", "Special moves", "Shares are of all plies.", inOrder(s.Moves, "captures", "checks", "castles", "en-passant", "promotions"), s.Plies},
		{"languages", "Languages", "", mostFirst(s.Languages), s.Games},
		{"rejections", "Rejected games", "Shares are of the games read.", mostFirst(s.Rejections), s.Input.Read},
	}
}

func lengthBand(plies int) string {
	switch moves := (plies + 1) / 2; {
	case moves == 0:
		return "0"
	case moves > 100:
		return "101+"
	default:
		first := (moves-1)/10*10 + 1
		return fmt.Sprintf("%d-%d", first, first+9)
	}
}

func bands(counts map[string]int64, band func(int) string) map[string]int64 {
	banded := map[string]int64{}
	for key, count := range counts {
		if n, err := strconv.Atoi(key); err == nil {
			key = band(n)
		}
		banded[key] += count
	}
	return banded
}

func sorted(counts map[string]int64, rank func(key string) int64) (entries []entry) {
	for _, key := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a, b)) }) {
		entries = append(entries, entry{key, counts[key]})
	}
	return entries
}

const lastRank = math.MaxInt64

// inOrder puts the keys that it is not given last.
func inOrder(counts map[string]int64, order ...string) []entry {
	return sorted(counts, func(key string) int64 {
		if i := slices.Index(order, key); i >= 0 {
			return int64(i)
		}
		return lastRank
	})
}

func mostFirst(counts map[string]int64) []entry {
	return sorted(counts, func(key string) int64 { return -counts[key] })
}

func byNumber(counts map[string]int64) []entry { return sorted(counts, render.LeadingNumber) }
