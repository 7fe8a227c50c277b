package render

import (
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// bar shows results side by side. Both the widths and the labels are shares of all its games.
type bar struct {
	Games int64
	Parts []barPart
}

type barPart struct {
	Class, Name string
	Count       int64
}

// Share is a part's label.
func (b bar) Share(part barPart) string { return fmt.Sprintf("%.0f%%", share(part.Count, b.Games)) }

// Label is the bar in words.
func (b bar) Label() string {
	var words []string
	for _, part := range b.Parts {
		if part.Count > 0 {
			words = append(words, part.Name+" "+grouped(part.Count))
		}
	}
	return strings.Join(words, ", ")
}

func colourBar(s stats.Score) bar {
	return bar{s.Games, []barPart{
		{"white", "White wins", s.White}, {"draw", "draws", s.Draws}, {"black", "Black wins", s.Black}, {"unfinished", "unfinished", s.Unfinished},
	}}
}

func playerBar(r report.Results) bar {
	return bar{r.Games, []barPart{
		{"win", "wins", r.Wins}, {"draw", "draws", r.Draws}, {"loss", "losses", r.Losses}, {"unfinished", "unfinished", r.Unfinished},
	}}
}
