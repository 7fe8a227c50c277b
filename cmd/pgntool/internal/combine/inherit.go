package combine

import (
	"bytes"
	"cmp"

	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

const termination = "Termination"

// inherit gives a survivor what a dropped copy knows better, and reports whether there was any.
func (d *digest) inherit(dropped *digest, v verdict) (changed bool) {
	if len(d.final) > 0 && isDecided(dropped.result) && dropped.result != d.result && d.mayEndAs(dropped) {
		d.result = dropped.result
		d.final = nil
		d.finishTermination(dropped)
		changed = true
	}
	for _, t := range dropped.tags {
		if len(d.tags) < mostTags && d.lacks(t) && d.mayTake(t, dropped, v) {
			d.setTag(string(t.name), t.value)
			changed = true
		}
	}
	mine, _ := tag.ParseDate(d.tag("Date"))
	theirs, _ := tag.ParseDate(dropped.tag("Date"))
	if knownParts(theirs) > knownParts(mine) && voteOnDates(mine, theirs, knownParts(mine)) != against {
		d.setTag("Date", dropped.tag("Date"))
		changed = true
	}
	if !isDecided(d.result) && len(dropped.remarks) > len(d.remarks) && !hasOwnRemarks(d, dropped) {
		d.remarks = dropped.remarks
		changed = true
	}
	d.facts.areRead = false
	return changed
}

// mayEndAs reports whether the final position allows another copy's result.
func (d *digest) mayEndAs(dropped *digest) bool {
	var end replay.Game
	_, _ = end.Final.SetFEN(d.final[1:], rules.Variant(d.final[0])) // which is valid
	end.SetTag(termination, d.tag(termination))
	if d.tag(termination) == nil || d.isUnterminated() {
		end.SetTag(termination, dropped.tag(termination))
	}
	return !end.RulesOut(dropped.result)
}

// lacks reports whether the game has no value for another copy's tag. Files write 0 or a dash for no rating.
func (d *digest) lacks(t tagPair) bool {
	own := d.tag(string(t.name))
	isUnrated := func(rating []byte) bool {
		value, readable := tag.ParseRating(rating)
		return readable && value == 0
	}
	return own == nil || bytes.HasSuffix(t.name, []byte("Elo")) && isUnrated(own) && !isUnrated(t.value)
}

// finishTermination keeps a survivor that has taken a result from saying that it is unterminated.
func (d *digest) finishTermination(dropped *digest) {
	if d.isUnterminated() {
		d.setTag(termination, []byte(cmp.Or(string(dropped.tag(termination)), "?")))
	}
}

func (d *digest) isUnterminated() bool {
	return bytes.EqualFold(d.tag(termination), []byte("unterminated"))
}

// mayTake reports whether a dropped copy's tag is about the game, and not about that text of it.
func (d *digest) mayTake(t tagPair, dropped *digest, v verdict) bool {
	switch string(t.name) {
	case "FEN", "SetUp", "Variant":
		return false
	case "PlyCount", "CurrentPosition":
		return v.relation >= equal
	case termination: // a copy made during play says "unterminated"
		return dropped.result == d.result
	}
	return true
}

// applyTo gives the survivor's game what its digest has inherited.
// A digest has about [mostTags] tags at most, so the time is linear in those of the game.
func (d *digest) applyTo(g *replay.Game) {
	for _, t := range d.tags {
		if !bytes.Equal(g.Tag(string(t.name)), t.value) {
			g.SetTag(string(t.name), t.value)
		}
	}
	g.Result = d.result
	g.SetTag("Result", []byte(d.result.String()))
}
