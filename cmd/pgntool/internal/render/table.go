package render

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

const (
	barWidth = 20
	legend   = "█ White  ▒ draw  ░ Black"
)

// printer writes lines to a writer that remembers its errors.
type printer struct{ *bufio.Writer }

func (p printer) line(format string, args ...any) { _, _ = fmt.Fprintf(p, format+"\n", args...) }

// columns writes rows aligned. align has an l or an r for each column.
func (p printer) columns(indent, align string, rows [][]string) {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(text))
		}
	}
	for _, row := range rows {
		var cells []string
		for i, text := range row {
			if width := widths[i]; align[i] == 'l' && width > 0 {
				cells = append(cells, fmt.Sprintf("%-*s", width, text))
			} else if width > 0 {
				cells = append(cells, fmt.Sprintf("%*s", width, text))
			}
		}
		text := strings.TrimRight(strings.Join(cells, "  "), " ")
		p.line("%s%s", indent, strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, text))
	}
}

func cells(part, whole int64) int {
	return min(max(int(math.Round(share(part, whole)*barWidth/100)), 0), barWidth)
}

func resultBar(s stats.Score) string {
	finished := s.White + s.Draws + s.Black
	white, notBlack := cells(s.White, finished), cells(s.White+s.Draws, finished)
	if finished <= 0 || notBlack < white {
		return ""
	}
	return strings.Repeat("█", white) + strings.Repeat("▒", notBlack-white) + strings.Repeat("░", barWidth-notBlack)
}

func writeTable(out *bufio.Writer, r report.Report, top int) {
	p, top := printer{out}, cmp.Or(top, math.MaxInt)
	switch r := r.(type) {
	case *report.Stats:
		p.stats(r, top)
	case *report.Openings:
		p.openings(r, top)
	case *report.Tree:
		p.tree(r, top)
	}
	if text := caveat(r.Head()); text != "" {
		p.line("%s", text)
	}
}

func (p printer) stats(s *report.Stats, top int) {
	p.line("%s games, %s plies", grouped(s.Games), grouped(s.Plies))
	for _, section := range sectionsOf(s, true) {
		if section.largest() == 0 {
			continue
		}
		var rows [][]string
		entries := slices.DeleteFunc(section.Entries, func(e entry) bool { return e.Count == 0 })
		for _, e := range entries[:min(len(entries), top)] {
			// The padding lines the sections up with each other.
			rows = append(rows, []string{fmt.Sprintf("%-21s", e.Label), fmt.Sprintf("%*s", len(grouped(max(s.Plies, s.Input.Read))), grouped(e.Count)),
				fmt.Sprintf("%6s", percent(e.Count, section.Whole)), strings.Repeat("█", cells(e.Count, section.largest()))})
		}
		if p.line("\n%s", section.Title); len(entries) > top {
			rows = append(rows, []string{fmt.Sprintf("and %d more", len(entries)-top)})
		}
		if p.columns("  ", "lrrl", rows); section.Note != "" {
			p.line("  %s", section.Note)
		}
	}
}

func (p printer) openings(o *report.Openings, top int) {
	group := groupName(&o.Header)
	rows := [][]string{{"Opening", title(group), "Games", "Score", "Rating", "Results"}}
	for i := range o.Rows[:min(len(o.Rows), top)] {
		row := &o.Rows[i]
		rows = append(rows, []string{row.Key, row.Group, grouped(row.Games), score(row.Score, row.Group == "black"), meanRating(row), resultBar(row.Score)})
	}
	p.columns("", "llrrrl", rows)
	p.footer(len(rows)-1, len(o.Rows), o.Input.Kept, scoreNote(&o.Header))
}

func title(word string) string {
	return strings.ToUpper(word[:min(len(word), 1)]) + word[min(len(word), 1):]
}

func (p printer) footer(shown, rows int, games int64, note string) {
	p.line("\n%s games. %s %s", grouped(games), note, legend)
	if shown < rows {
		p.line("%s of %s rows; --top 0 shows all.", grouped(int64(shown)), grouped(int64(rows)))
	}
}

func (p printer) tree(t *report.Tree, top int) {
	rows := [][]string{{"Move", "Games", "Share", "Score", "Results"}}
	nodes, shown := walk(t, top)
	// A position that two move orders reach is unfolded under the first.
	unfolded := map[*node]bool{}
	var unfold func(n *node, indent string, games int64)
	unfold = func(n *node, indent string, games int64) {
		unfolded[n] = true
		for _, e := range n.edges {
			ply := n.position.Ply()
			move := fmt.Sprintf("%s%d%s %s", indent, ply/2+1, [2]string{".", "..."}[ply&1], e.SAN)
			rows = append(rows, []string{move, grouped(e.Games), percent(e.Games, games), score(e.Score, false), resultBar(e.Score)})
			if !unfolded[e.to] {
				unfold(e.to, indent+"  ", games)
			}
		}
	}
	if p.line("%s\n", t.Root); len(nodes) > 0 {
		unfold(nodes[0], "", t.Games)
	}
	p.columns("", "lrrrl", rows)
	p.footer(shown, len(t.Rows), t.Games, "Score is White's.")
}
