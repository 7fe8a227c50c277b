// Package clean strips and adds what was asked for, and writes games in the export format.
package clean

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// Options says how games are rewritten.
type Options struct {
	Format pgn.Format
	// KeepTags, unless empty, lists the only tags to keep besides the needed ones.
	KeepTags, DropTags []string
	SortTags           bool
	// StripVariations is for the caller to pass on to replay, which then skips them.
	StripVariations bool

	stripComments, stripGlyphs, stripTags bool
	stripCommands                         replay.Note
	addPlyCount, addFEN                   bool
	book                                  *stats.Book // set if openings are added
}

// Strip takes the names of --strip.
func (o *Options) Strip(names []string) error {
	for _, name := range names {
		switch name {
		case "comments":
			o.stripComments = true
		case "clocks":
			o.stripCommands |= replay.ClockNote | replay.SpentNote | replay.TimingNote
		case "evals":
			o.stripCommands |= replay.EvalNote | replay.ProfileNote
		case "nags":
			o.stripGlyphs = true
		case "variations":
			o.StripVariations = true
		case "tags":
			o.stripTags = true
		case "numbers":
			o.Format.NoNumbers = true
		case "all":
			o.stripComments, o.stripGlyphs, o.StripVariations, o.stripTags = true, true, true, true
		default:
			return fmt.Errorf("--strip %q: use comments, clocks, evals, nags, variations, tags, numbers or all, with commas between", name)
		}
	}
	return nil
}

// Add takes the names of --add.
func (o *Options) Add(names []string, book func() *stats.Book) error {
	for _, name := range names {
		switch name {
		case "opening":
			o.book = book()
		case "plycount":
			o.addPlyCount = true
		case "fen":
			o.addFEN = true
		default:
			return fmt.Errorf("--add %q: use opening, plycount or fen, with commas between", name)
		}
	}
	return nil
}

// Check refuses to drop a tag without which the moves cannot be replayed.
func (o *Options) Check() error {
	for _, name := range o.DropTags {
		if slices.ContainsFunc([]string{"FEN", "SetUp"}, func(needed string) bool { return strings.EqualFold(name, needed) }) {
			return fmt.Errorf("--drop-tag %s: a game cannot be replayed without it", name)
		}
	}
	return nil
}
