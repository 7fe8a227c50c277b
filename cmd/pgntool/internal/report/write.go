package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/stats"
)

// Options says how a report is shown.
type Options struct {
	Format string
	// Top is how many rows a table shows, or 0 for all. [Report.WriteTable] is never given 0.
	Top int
	// HasTop is set if the user gave it. Sort, unless nil, is the values of --sort.
	HasTop bool
	Sort   []string
	// TempDir is the folder for a large sort, or "" for that of the system.
	TempDir string
	// MinGames leaves out the rows with fewer games, except in JSON.
	MinGames int64
	// Book is called only if the format needs opening names.
	Book func() *stats.Book
	// Remark is told what a user would not expect, where the format has no room to say it.
	Remark func(string)
}

var sharedFormats = []Format{{"table", writeTable}, {"json", writeJSON}, {"csv", writeCSV}, {"html", writePage}}

func (k *Kind) formats() []Format { return slices.Concat(sharedFormats, k.OwnFormats) }

// MisfitError is a format that other reports of a kind can have, and this one cannot.
type MisfitError string

func (e MisfitError) Error() string { return string(e) }

// Write writes a report of this kind.
func (k *Kind) Write(w io.Writer, r Report, options Options) error {
	if arranger, ok := r.(Arranger); ok {
		if err := arranger.Arrange(options); err != nil {
			return err
		}
	}
	for _, format := range k.formats() {
		if format.Name == options.Format {
			out := bufio.NewWriterSize(w, 64<<10) // it keeps the first error for Flush
			err := format.Write(out, r, options)
			return cmp.Or(out.Flush(), err)
		}
	}
	return fmt.Errorf("a report of %s cannot be written as %s", k.Name, options.Format)
}

func writeTable(out *bufio.Writer, r Report, options Options) error {
	options.Top = cmp.Or(options.Top, math.MaxInt)
	p := render.Printer{Writer: out}
	p.Sentences(r.Head().whoCounts())
	err := r.WriteTable(p, options)
	p.Sentences(caveats(r)...)
	return err
}

func writeCSV(out *bufio.Writer, r Report, options Options) error {
	r.WriteCSV(render.Printer{Writer: out}, options)
	return nil
}

func writePage(out *bufio.Writer, r Report, options Options) error {
	h := r.Head()
	p := &render.Page{Kind: h.Kind, Subject: h.Subject(), Players: h.whoCounts(), Caveats: caveats(r), Nothing: h.NoGames()}
	if err := r.FillPage(p, options); err != nil {
		return err
	}
	if h.Input.Rejected > 0 {
		p.Figures = append(p.Figures, render.Figure{Value: render.Grouped(h.Input.Rejected), Label: "rejected"})
	}
	return p.Write(out)
}
