// Package render writes reports as terminal tables, CSV, JSON and HTML, and a tree also as a repertoire or a book.
package render

import (
	"bufio"
	"cmp"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// FormatsOf lists what a kind of report can be written as, the default first.
func FormatsOf(kind string) []string {
	formats := []string{"table", "json", "csv", "html"}
	if kind == "tree" {
		return append(formats, "pgn", "polyglot")
	}
	return formats
}

// Options says how a report is shown.
type Options struct {
	Format string
	// Top is how many rows a table shows, or 0 for all.
	Top int
	// MinGames leaves out the rows with fewer games, except in JSON.
	MinGames int64
	// Book is called only if the format needs opening names.
	Book func() *stats.Book
	// Remark is told what a user would not expect, where the format has no room to say it.
	Remark func(string)
}

// Write writes a report. The format must be one that its kind has.
func Write(w io.Writer, r report.Report, options Options) error {
	out := bufio.NewWriterSize(w, 64<<10) // it keeps the first error for Flush
	var err error
	switch options.Format {
	case "json":
		report.WriteJSON(out, r)
	case "csv":
		writeCSV(printer{out}, r, options.MinGames)
	case "html":
		err = writeHTML(out, r, options)
	case "pgn":
		err = writeRepertoire(out, r.(*report.Tree), options)
	case "polyglot":
		err = writePolyglot(out, r.(*report.Tree), options)
	default:
		err = writeTable(printer{out}, r, options)
	}
	return cmp.Or(out.Flush(), err)
}
