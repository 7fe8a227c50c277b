package field

import (
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/replay/batch"
)

// Findings is what a run's summary should say about the fields that it used.
type Findings struct {
	unreadable counts
	// pending is the counts of games that may yet fall behind a --limit.
	pending map[*batch.Game]counts
	tags    []soughtTag
}

// valueKind is a kind of value that can be there, and yet be unreadable.
type valueKind uint8

const (
	whiteRatings valueKind = iota
	blackRatings
	dates
	timesOfDay
	timeControls
	clocks
	timesSpent
	evals
	numbers
	valueKinds
)

var valueNames = [valueKinds]string{"WhiteElo", "BlackElo", "Date", "UTCTime", "TimeControl", "clock", "time spent", "evaluation", "number in a tag"}

type counts [valueKinds]int64

type soughtTag struct {
	name  string
	found bool
}

// cannotRead notes how many such values the game has. Saying it again changes nothing.
func (r *Row) cannotRead(kind valueKind, values int64) {
	f := &r.Findings
	if f.pending == nil {
		f.pending = map[*batch.Game]counts{}
	}
	game := f.pending[r.source]
	game[kind] = values
	f.pending[r.source] = game
}

// CannotReadNumber notes that the game has a text which was needed as a number, and is none.
func (r *Row) CannotReadNumber() { r.cannotRead(numbers, 1) }

func (f *Findings) sawTag(name string, found bool) {
	for i := range f.tags {
		if tag := &f.tags[i]; tag.name == name {
			tag.found = tag.found || found
			return
		}
	}
	f.tags = append(f.tags, soughtTag{name, found})
}

// Count adds what was found in a game, once the run has counted the game and is done with it.
func (f *Findings) Count(g *batch.Game) {
	if len(f.pending) > 0 {
		f.unreadable.add(f.pending[g])
		delete(f.pending, g)
	}
}

func (c *counts) add(other counts) {
	for kind, n := range other {
		c[kind] += n
	}
}

// Merge adds what another goroutine found.
func (f *Findings) Merge(other *Findings) {
	f.unreadable.add(other.unreadable)
	for _, tag := range other.tags {
		f.sawTag(tag.name, tag.found)
	}
}

// Unreadable counts the values that were needed and could not be read, as in "3 TimeControl".
func (f *Findings) Unreadable() (items []string) {
	for kind, n := range f.unreadable {
		if n > 0 {
			items = append(items, fmt.Sprintf("%d %s", n, valueNames[kind]))
		}
	}
	return items
}

// MissingTags is the tags that were asked for by name, and that no game had.
func (f *Findings) MissingTags() (names []string) {
	for _, tag := range f.tags {
		if !tag.found {
			names = append(names, tag.name)
		}
	}
	slices.Sort(names)
	return names
}
