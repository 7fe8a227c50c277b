package stats

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// TreeRow is the games that played one move in one position.
type TreeRow struct {
	// Position is the first four fields of the FEN before the move.
	Position string `json:"position"`
	SAN      string `json:"san"`
	UCI      string `json:"uci"`
	Tally
	// From and Move are the position and the move themselves, of which the fields above are the text.
	From rules.Key  `json:"-"`
	Move rules.Move `json:"-"`

	examples examples
}

// Examples yields the row's few best games, in the order of [Example.Compare].
// A tree's rows have them only after [Tree.KeepExamples].
func (r *TreeRow) Examples() iter.Seq[*Example] { return r.examples.all }

// AddExample keeps a game if it is among the row's best, and changes no count.
// It serves to rebuild a row that was stored, since a row's JSON leaves its examples out.
func (r *TreeRow) AddExample(e *Example) { r.examples.insert(e) }

// Compare orders rows by position, and there the most played first.
func (r *TreeRow) Compare(other *TreeRow) int {
	if order := strings.Compare(r.Position, other.Position); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(other.Games, r.Games), strings.Compare(r.SAN, other.SAN))
}

// Rows is the counts so far, in the order of [TreeRow.Compare].
func (t *Tree) Rows() []TreeRow { return slices.AppendSeq(make([]TreeRow, 0, t.Len()), t.All()) }

// All yields what [Tree.Rows] returns, without holding all rows in memory. The tree must not change meanwhile.
func (t *Tree) All() iter.Seq[TreeRow] {
	return func(yield func(TreeRow) bool) {
		var text []byte
		var rows []TreeRow
		var sorted []*TreeRow
		for _, numbers := range t.sortedGroups() {
			rows = slices.Grow(rows[:0], len(numbers))[:len(numbers)]
			sorted = sorted[:0]
			for i, number := range numbers {
				t.fill(&rows[i], number)
				text = rows[i].describe(text)
				sorted = append(sorted, &rows[i])
			}
			slices.SortFunc(sorted, (*TreeRow).Compare)
			for _, row := range sorted {
				if !yield(*row) {
					return
				}
			}
		}
	}
}

// Unsorted yields the rows in no set order, and without their Position, SAN and UCI, which makes it
// many times as fast as [Tree.All]. Each row is overwritten by the next.
func (t *Tree) Unsorted() iter.Seq[*TreeRow] {
	return func(yield func(*TreeRow) bool) {
		var row TreeRow
		for number := range t.branches.all() {
			t.fill(&row, number)
			if !yield(&row) {
				return
			}
		}
	}
}

// sortedGroups lists the branches by their top two ranks, which a FEN starts with. Rows that share
// those stand together when sorted, so that one group at a time can be written out.
func (t *Tree) sortedGroups() [][]uint32 {
	groups := map[uint64][]uint32{}
	for number, b := range t.branches.all() {
		ranks := b.from.TopRanks()
		groups[ranks] = append(groups[ranks], number)
	}
	byFEN := make(map[string][]uint32, len(groups))
	for _, numbers := range groups {
		p := t.branches.at(numbers[0]).from.Position()
		byFEN[p.FEN()] = numbers
	}
	var sorted [][]uint32
	for _, fen := range slices.Sorted(maps.Keys(byFEN)) {
		sorted = append(sorted, byFEN[fen])
	}
	return sorted
}

// fill gives a row all of a branch but its text.
func (t *Tree) fill(row *TreeRow, number uint32) {
	b := t.branches.at(number)
	*row = TreeRow{
		Tally: Tally{RatedGames: b.ratings.games, RatingSum: b.ratings.sum},
		From:  b.from, Move: b.move, examples: t.examplesOf(number),
	}
	for result, games := range b.results {
		row.addGames(pgn.Result(result), games)
	}
}

// counts is the reverse of fill.
func (r *TreeRow) counts() branch {
	return branch{
		results: [4]int64{pgn.NoResult: r.Unfinished, pgn.WhiteWins: r.White, pgn.BlackWins: r.Black, pgn.Draw: r.Draws},
		ratings: ratingSum{r.RatedGames, r.RatingSum},
	}
}

// describe gives a row its text. It returns the buffer that it wrote that in, to be used again.
func (r *TreeRow) describe(buffer []byte) []byte {
	p := r.From.Position()
	buffer = p.AppendEPD(buffer[:0])
	sanStart := len(buffer)
	buffer = p.AppendSAN(buffer, r.Move)
	uciStart := len(buffer)
	buffer = p.AppendUCI(buffer, r.Move)
	text := string(buffer)
	r.Position, r.SAN, r.UCI = text[:sanStart], text[sanStart:uciStart], text[uciStart:]
	return buffer
}
