package combine

import (
	"bytes"
	"cmp"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

// isBetter reports whether a should survive b, of which it is a copy.
func isBetter(a, b *digest, v verdict) bool {
	longer := cmp.Compare(a.line.plies(), b.line.plies())
	if v.isCut {
		return longer > 0
	}
	return cmp.Or(
		cmp.Compare(a.annotation.prose, b.annotation.prose),
		cmp.Compare(a.annotation.marks, b.annotation.marks),
		longer,
		cmp.Compare(b.number, a.number),
	) > 0
}

// inherit gives a survivor what a dropped copy knows better, and reports whether there was any.
func (d *digest) inherit(dropped *digest, v verdict) (changed bool) {
	for _, t := range dropped.tags {
		if len(d.tags) < mostTags && d.tag(string(t.name)) == nil && d.mayTake(t, dropped, v) {
			d.tags = append(d.tags, t)
			changed = true
		}
	}
	mine, theirs := parseDate(d.tag("Date")), parseDate(dropped.tag("Date"))
	if theirs.known() > mine.known() && voteOnDates(mine, theirs, len(mine)) != against {
		d.setTag("Date", dropped.tag("Date"))
		changed = true
	}
	if !isDecided(d.result) && isDecided(dropped.result) {
		d.result = dropped.result
		d.finishTermination(dropped)
		changed = true
	}
	d.facts.areRead = false
	return changed
}

// finishTermination keeps a survivor that has taken a result from saying that it is unterminated.
func (d *digest) finishTermination(dropped *digest) {
	const name = "Termination"
	if bytes.EqualFold(d.tag(name), []byte("unterminated")) {
		d.setTag(name, []byte(cmp.Or(string(dropped.tag(name)), "?")))
	}
}

// mayTake reports whether a dropped copy's tag is about the game, and not about that text of it.
func (d *digest) mayTake(t tag, dropped *digest, v verdict) bool {
	switch string(t.name) {
	case "FEN", "SetUp", "Variant":
		return false
	case "PlyCount", "CurrentPosition":
		return v.relation >= equal
	case "Termination": // a copy made during play says "unterminated"
		return isDecided(dropped.result) || !isDecided(d.result)
	case "Annotator":
		return dropped.annotation.prose == 0 || v.relation == identical
	}
	return true
}

// applyTo gives the survivor's game what its digest has inherited.
func (d *digest) applyTo(g *replay.Game) {
	for _, t := range d.tags {
		if !bytes.Equal(g.Tag(string(t.name)), t.value) {
			g.SetTag(string(t.name), t.value)
		}
	}
	g.Result = d.result
	g.SetTag("Result", []byte(d.result.String()))
}

// survivors is the outcome of merging the copies on a shelf.
type survivors struct {
	shelf *shelf
	// slots finds each game by its number.
	slots []uint32
	// haveMoved is set if some survivor is not the first of its copies.
	haveMoved bool
}

func newSurvivors(s *shelf) *survivors {
	result := &survivors{shelf: s, slots: make([]uint32, s.size)}
	for i := range s.size {
		number := s.slot(i).number
		result.slots[number] = i
		result.haveMoved = result.haveMoved || i >= s.known && number != i && !s.isDropped(i)
	}
	return result
}

func (s *survivors) count() uint32 { return s.shelf.size - s.shelf.known }

// slotOf takes a number of the second pass, which does not read the known games.
func (s *survivors) slotOf(number uint32) uint32 { return s.slots[s.shelf.known+number] }

func (s *survivors) lineKey(number uint32) uint32 {
	return s.shelf.slot(s.slotOf(number)).keys.of[wholeLine]
}

func (s *survivors) isDropped(number uint32) bool { return s.shelf.isDropped(s.slotOf(number)) }

func (s *survivors) edit(number uint32, g *batch.Game, spare *digest) (place uint32, isWritten bool, err error) {
	place = s.slotOf(number)
	if !s.shelf.slot(place).hasInherited {
		return place, true, nil
	}
	if err := s.shelf.load(place, spare); err != nil {
		return 0, false, err
	}
	spare.applyTo(&g.Game)
	return place, true, nil
}
