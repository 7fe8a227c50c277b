// Package render writes reports as terminal tables, CSV, JSON and HTML.
package render

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// Formats lists what can be written, the default first.
var Formats = []string{"table", "json", "csv", "html"}

// Options says how a report is shown.
type Options struct {
	Format string
	// Top is how many rows a table shows, or 0 for all.
	Top int
}

// Write writes a report.
func Write(w io.Writer, r report.Report, options Options) error {
	out := bufio.NewWriterSize(w, 64<<10) // it keeps the first error for Flush
	var err error
	switch options.Format {
	case "json":
		err = report.WriteJSON(out, r)
	case "csv":
		writeCSV(out, r)
	case "html":
		err = writeHTML(out, r)
	default:
		writeTable(out, r, options.Top)
	}
	if flushErr := out.Flush(); flushErr != nil {
		return flushErr
	}
	return err
}

// grouped is a number with commas between its thousands.
func grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func share(part, whole int64) float64 {
	if whole <= 0 {
		return 0
	}
	return 100 * float64(part) / float64(whole)
}

func percent(part, whole int64) string { return fmt.Sprintf("%.1f%%", share(part, whole)) }

// score is a side's share of the points in finished games, or "" if there are none.
func score(s stats.Score, forBlack bool) string {
	wins, finished := s.White, s.White+s.Draws+s.Black
	if forBlack {
		wins = s.Black
	}
	if finished == 0 {
		return ""
	}
	return percent(2*wins+s.Draws, 2*finished)
}

func meanRating(row *stats.OpeningRow) string {
	if row.RatedGames <= 0 {
		return ""
	}
	return strconv.FormatInt((row.RatingSum+row.RatedGames)/(2*row.RatedGames), 10)
}

// groupName is what --split-by put into the rows' groups, or "".
func groupName(h *report.Header) string { return strings.Join(h.Options["split-by"], "") }

// scoreNote says whose score a table of openings shows.
func scoreNote(h *report.Header) string {
	if groupName(h) == "colour" {
		return "Score is the player's."
	}
	return "Score is White's."
}

// caveat says why a report is not complete, or is "".
func caveat(h *report.Header) string {
	if missing := h.Missing(); missing != "" {
		return "Incomplete: shards are missing: " + missing + "."
	} else if !h.Complete {
		return "Incomplete: an input stops early."
	}
	return ""
}
