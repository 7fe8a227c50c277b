// Package clean strips and adds what was asked for, and writes games in the export format.
package clean

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/reference"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/settag"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/sorting"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/comment"
	"github.com/pgntool/pgntool/stats"
)

// Options says how games are rewritten.
type Options struct {
	Format pgn.Format
	// Packs is set if each game becomes a record for package pack, in place of text.
	Packs bool
	// KeepTags, unless empty, lists the only tags to keep besides the needed ones.
	KeepTags, DropTags []string
	SetTags            settag.Tags
	SortTags           bool
	// Mark puts a comment after the plies that made the job's queries hold.
	Mark bool

	FixDates bool
	// BlurredDates counts those of which FixDates could not keep every part.
	BlurredDates atomic.Int64
	// Order, unless empty, sorts the games, in the job's TempDir if they are many.
	Order sorting.Order
	// Limit, unless 0, is how many games are written, in their final order. The rest count as filtered.
	Limit int64

	stripComments, stripGlyphs, stripVariations bool
	stripTags                                   bool
	stripData                                   comment.Kind
	addPlyCount                                 bool
	book                                        *stats.Book    // set if openings are added
	reference                                   *reference.Set // set if novelties are
}

// Notations has the name of each [pgn.Notation].
var Notations = []string{pgn.SAN: "san", pgn.LAN: "lan", pgn.UCI: "uci"}

// SkipsVariations reports whether replay may pass over the variations.
func (o *Options) SkipsVariations() bool { return o.stripVariations }

// Strip takes the names of --strip.
func (o *Options) Strip(names []string) error {
	for _, name := range names {
		switch name {
		case "comments":
			o.stripComments = true
		case "clocks":
			o.stripData |= comment.Clock | comment.Spent | comment.Timing
		case "evals":
			o.stripData |= comment.Evaluation | comment.Profile
		case "engine":
			o.stripData |= comment.Engine
		case "nags":
			o.stripGlyphs = true
		case "variations":
			o.stripVariations = true
		case "tags":
			o.stripTags = true
		case "numbers":
			o.Format.NoNumbers = true
		case "header":
			o.stripTags = true
			o.Format.NoRoster = true
		case "result":
			o.Format.NoResult = true
		case "checks":
			o.Format.NoChecks = true
		case "all":
			o.stripComments = true
			o.stripGlyphs = true
			o.stripVariations = true
			o.stripTags = true
		default:
			return fmt.Errorf("--strip %q: use comments, clocks, evals, engine, nags, variations, tags, all, header, numbers, checks or result, with commas between", name)
		}
	}
	return nil
}

// Add takes the names of --add.
func (o *Options) Add(names []string, fields *field.Settings) error {
	for _, name := range names {
		switch name {
		case "opening":
			o.book = fields.Book()
		case "plycount":
			o.addPlyCount = true
		case "fen":
			o.Format.Positions = true
		case "novelty":
			if err := fields.Admit(&field.Field{Name: "--add novelty", NeedsReference: true}); err != nil {
				return err
			}
			o.reference = fields.Reference
		default:
			return fmt.Errorf("--add %q: use opening, plycount, fen or novelty, with commas between", name)
		}
	}
	return nil
}

// Check refuses options that contradict each other, or that would leave a game that cannot be replayed.
func (o *Options) Check() error {
	if l := o.Format.Language; o.Format.Notation == pgn.UCI && l != nil && l.String() != "en" {
		return fmt.Errorf("--to %s: UCI has no piece letters to translate; use --notation san or lan", l)
	}
	if layout := o.layoutFlag(); o.Packs && layout != "" {
		return fmt.Errorf("%s is about the text of PGN, and a pack has none; give it when you write PGN from the pack", layout)
	}
	for _, name := range o.DropTags {
		if slices.ContainsFunc([]string{"FEN", "SetUp"}, func(needed string) bool { return strings.EqualFold(name, needed) }) {
			return fmt.Errorf("--drop-tag %s: a game cannot be replayed without it", name)
		}
	}
	return nil
}

// layoutFlag is one that has changed the Format, or "".
func (o *Options) layoutFlag() string {
	const usualWidth = 79
	switch f := &o.Format; {
	case f.Language != nil && f.Language.String() != "en":
		return "--to"
	case f.Notation != pgn.SAN:
		return "--notation"
	case f.Width != 0 && f.Width != usualWidth:
		return "--width"
	case f.Positions:
		return "--add fen"
	case f.NoNumbers || f.NoChecks || f.NoRoster || f.NoResult:
		return "--strip with header, numbers, checks or result"
	}
	return ""
}
