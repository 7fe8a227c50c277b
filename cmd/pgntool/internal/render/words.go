package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

// Headings say whose figure they hold, since that depends on the flags.
const (
	whitesScore  = "White's score"
	playersScore = "Player's score"
	ratingTitle  = "Mean rating"
	ratingNote   = "The mean rating is of both players."
)

// title starts a field's name with a capital, and writes its underscores as spaces.
func title(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", " ")
}

// subject names the files and the flags behind a report.
func subject(h *report.Header) string {
	const most = 4
	var parts []string
	for _, source := range h.Sources {
		for _, file := range source.Files {
			parts = append(parts, file.Name)
		}
	}
	if len(parts) > most {
		parts = append(parts[:most-1], fmt.Sprintf("%d more files", len(parts)-most+1))
	}
	for _, name := range slices.Sorted(maps.Keys(h.Options)) {
		separator := " or "
		if name == "split-by" || name == "where" {
			separator = " and "
		}
		parts = append(parts, name+": "+strings.Join(h.Options[name], separator))
	}
	return strings.Join(parts, " · ")
}

// caveats says what a report lacks.
func caveats(r report.Report) []string {
	doubts := report.Doubts(r)
	if missing := r.Head().Missing(); missing != "" {
		return append(doubts, "Incomplete: shards are missing: "+missing+".")
	}
	if !r.Head().Complete {
		return append(doubts, "Incomplete: an input stops early, or could not be read.")
	}
	return doubts
}

// noGames says why a report counts no game, or is "".
func noGames(r report.Report) string {
	in := r.Head().Input
	tree, isTree := r.(*report.Tree)
	switch {
	case in.Read == 0:
		return "The input has no games."
	case in.Kept == 0:
		return fmt.Sprintf("No game was selected: %s read, %s filtered out and %s rejected.", grouped(in.Read), grouped(in.Filtered), grouped(in.Rejected))
	case isTree && tree.Games == 0:
		return "No selected game reaches the position that the tree starts from."
	}
	return ""
}

// noneWithEnough says that --min-games leaves nothing.
func noneWithEnough(noun string, minGames int64) string {
	return fmt.Sprintf("No %s has %s or more.", noun, counted(minGames, "game"))
}

// rareNote says what --min-games left out, or is "".
func rareNote(rare int, noun string, minGames int64) string {
	if rare == 0 {
		return ""
	}
	return fmt.Sprintf("--min-games %d leaves out %s.", minGames, counted(int64(rare), noun))
}
