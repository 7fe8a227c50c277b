// Package report is what all reports share: the header, and how they are counted, stored, added up and written.
//
// Each kind of report is a package below this one. It provides what this file asks for: a [Kind],
// a [Report], a [Counter] and a [Sum]. Nothing outside that package depends on which kind it has.
package report

import (
	"bufio"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// Kind describes one kind of report.
type Kind struct {
	// Name is that of its command, and stands in the header.
	Name string
	// Reads names the fields whose tags its counter reads, so that a run can tell how many were unreadable.
	Reads []string
	// TakesMinGames is set if it has rows that --min-games can leave out.
	TakesMinGames bool
	// Decode reads what [Report.WriteJSON] wrote, in this release or an earlier one. It is nil for reports that do not add up.
	Decode func(text []byte) (Summable, error)
	// OwnFormats is what it can be written as, besides the four formats of every [Report].
	OwnFormats []Format
}

// Format is a way to write a report. Write is given only reports of the kind that lists it.
type Format struct {
	Name  string
	Write func(*bufio.Writer, Report, Options) error
}

// Report is a [Header], which it embeds, and the figures of one kind.
type Report interface {
	Head() *Header

	// These are the four formats. The writers keep their errors.
	WriteJSON(*JSONWriter)
	WriteCSV(render.Printer, Options)
	WriteTable(render.Printer, Options) error
	FillPage(*render.Page, Options) error
}

// Summable is a [Report] that can be read back and added to others.
type Summable interface {
	Report
	// Check tests the figures against each other and the header.
	Check(*Audit)
	// NewSum is an empty sum for reports like this one. It calls book only if it needs opening names.
	NewSum(book func() *stats.Book) Sum
	// MergeWarnings is the kind's own part of [Warnings].
	MergeWarnings() []string
}

// Arranger is a [Report] whose rows can be shown in any order.
type Arranger interface {
	// CheckOptions says why the report cannot be shown in this way.
	CheckOptions(Options) error
	// Arrange chooses and sorts the rows, before they are written.
	Arrange(Options) error
}

// Counter makes a report of games. [Count] runs it.
type Counter interface {
	// NewWorker is called once for each goroutine, which adds its games with the result.
	NewWorker() func(*replay.Game) error
	// Total is the report without its header, once the workers are done.
	Total() (Report, error)
}

// Sum makes a report of stored ones, by the same code that adds up a [Counter]'s workers. [Merger] runs it.
// The total is the same in any order, and in stages.
type Sum interface {
	// Add takes over a report that has passed its check, and has the kind and options of those before.
	// It costs time for that report's own size, however many came before.
	Add(Summable) error
	// Total is the report without its header.
	Total() Summable
}
