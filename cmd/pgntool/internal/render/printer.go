package render

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
)

// Printer writes lines to a writer that remembers its errors.
type Printer struct{ *bufio.Writer }

// Line writes one line. A stored report can hold any text, and none of it may command the terminal.
func (p Printer) Line(format string, args ...any) {
	_, _ = p.WriteString(console.Printable(fmt.Sprintf(format, args...)) + "\n")
}

// Sentences writes each that is not empty on a line.
func (p Printer) Sentences(all ...string) {
	for _, sentence := range all {
		if sentence != "" {
			p.Line("%s", sentence)
		}
	}
}

// Columns writes rows aligned. align has an l or an r for each column. An empty column takes no room.
func (p Printer) Columns(indent, align string, rows [][]string) {
	const widest = 120 // one runaway tag must not pad every row
	widths := make([]int, len(align))
	known := map[string]int{} // cells repeat, and measuring is slow
	widthOf := func(text string) int {
		if known[text] == 0 {
			known[text] = console.Width(text)
		}
		return known[text]
	}
	for _, row := range rows {
		for i := range row {
			row[i] = console.Printable(row[i])
			widths[i] = max(widths[i], min(widthOf(row[i]), widest))
		}
	}
	for _, row := range rows {
		var cells []string
		for i, text := range row {
			padding := strings.Repeat(" ", max(widths[i]-widthOf(text), 0))
			switch {
			case widths[i] == 0:
			case align[i] == 'l':
				cells = append(cells, text+padding)
			default:
				cells = append(cells, padding+text)
			}
		}
		p.Line("%s%s", indent, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
}

// Section writes a table under a heading, after an empty line.
func (p Printer) Section(heading, align string, rows [][]string, footnotes ...string) {
	p.Line("")
	p.Line("%s", heading)
	p.Columns("  ", align, rows)
	for _, footnote := range footnotes {
		if footnote != "" {
			p.Line("  %s", footnote)
		}
	}
}

// Footer ends a table that has bars of results.
func (p Printer) Footer(games int64, footnotes ...string) {
	p.Line("")
	p.Line("%s.  %s", Counted(games, "game"), resultLegend)
	p.Sentences(footnotes...)
}

// TopFootnote says what --top left out.
func (p Printer) TopFootnote(shown, rows int) {
	p.Line("%s of %s; --top 0 shows all.", Grouped(int64(shown)), Counted(int64(rows), "row"))
}
