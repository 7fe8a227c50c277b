// Package standings is the report of the command standings: the players of a tournament or a match,
// ranked by their points, with tie-breaks and ratings.
//
// A tie-break needs the final points of every opponent, so these reports cannot be added up.
package standings

import (
	"math"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// Kind is the report of standings.
var Kind = &report.Kind{Name: "standings", Reads: []string{"white_elo", "black_elo"}, TakesMinGames: true}

// Options is what is asked besides the ranking.
type Options struct {
	// SPRT, unless nil, is the two leads in normalised Elo between which a match is to decide.
	SPRT *[2]float64
	// Tested is the player from whose view a match is seen, or "" for the leader.
	Tested string
	// ForPage keeps the single results that a page shows.
	ForPage bool
}

// standings is the report.
type standings struct {
	report.Header
	rankings []*ranking
	unused   unusedGames
	// hasBareResults is set if some group is not rated for want of moves.
	hasBareResults bool
}

// ranking is the standings of one group of --split-by, or of all games.
type ranking struct {
	group stats.Group
	event event
	games int64
	rows  []row
	// pairings is the number of pairs of players who met.
	pairings int
	// results names each player by their place in rows. It is nil unless it is for a page, and fits one.
	results []result
	// match is nil unless there are two players.
	match *match
}

// row is a player's line, with the fields of its JSON.
type row struct {
	Rank            int    `json:"rank"`
	Player          string `json:"player"`
	Games           int64  `json:"games"`
	Points          figure `json:"points"`
	Wins            int64  `json:"wins"`
	Draws           int64  `json:"draws"`
	Losses          int64  `json:"losses"`
	SonnebornBerger figure `json:"sonneborn_berger"`
	Buchholz        figure `json:"buchholz"`
	Performance     figure `json:"performance"`
	Elo             figure `json:"elo"`
	EloError        figure `json:"elo_error"`
}

func (s *standings) isSplit() bool { return len(s.Options["split-by"]) > 0 }

// commonRows is the rows that --min-games leaves. They keep their ranks.
func (r *ranking) commonRows(minGames int64) []row {
	return slices.DeleteFunc(slices.Clone(r.rows), func(row row) bool { return row.Games < minGames })
}

// figure is a number that is unknown if it is not finite.
type figure float64

// Known reports whether the games settle the figure.
func (f figure) Known() bool { return !math.IsNaN(float64(f)) && !math.IsInf(float64(f), 0) }

// Fixed has so many decimals, and is "" if the figure is unknown.
func (f figure) Fixed(decimals int) string { return f.format(decimals, decimals) }

// String has the decimals that it needs, up to four, and is "" if the figure is unknown.
func (f figure) String() string { return f.format(4, -1) }

func (f figure) format(rounding, shown int) string {
	if !f.Known() {
		return ""
	}
	scale := math.Pow10(rounding)
	rounded := math.Round(float64(f)*scale)/scale + 0 // adding 0 takes the sign from -0
	return strconv.FormatFloat(rounded, 'f', shown, 64)
}

// MarshalJSON writes null if the figure is unknown.
func (f figure) MarshalJSON() ([]byte, error) {
	if !f.Known() {
		return []byte("null"), nil
	}
	return []byte(f.String()), nil
}

// nothing says why no row is shown.
func (s *standings) nothing(minGames int64) string {
	switch {
	case s.NoGames() != "":
		return s.NoGames()
	case len(s.rankings) == 0:
		return "No game has both a result and a player's name."
	}
	return render.NoneWithEnough("player", minGames)
}
