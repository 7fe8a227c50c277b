package packed

import (
	"slices"

	"github.com/pgntool/pgntool/pgn"
)

// tagTable is the tags of a block that is read.
type tagTable struct {
	lanes []lane
	// likelyLanes has, by a hash of a name, one more than the first lane with that hash.
	likelyLanes [256]uint8
	shapes      column
	// lanesOf has a bit for the lanes of each shape.
	lanesOf []uint64
	// surveyed is for lanesOf, and all for the columns.
	surveyed, all lazy
	columns       [mostLanes]column
}

type lane struct {
	name   []byte
	column *column
	// first is the entry of the block's first game.
	first int
}

func (t *tagTable) claim(d *directory, games int) error {
	t.surveyed, t.all, t.lanes = lazy{}, lazy{}, t.lanes[:0]
	catalogue, err := d.claim().unpack()
	if err != nil {
		return err
	}
	var laneCounts [mostLanes]int
	clear(t.likelyLanes[:])
	for r := (reader{rest: catalogue}); len(r.rest) > 0; {
		number, name := r.number(), r.sized()
		if !isTagName(name) || number >= mostLanes || len(t.lanes) == mostLanes || laneCounts[number] == mostLanesInColumn {
			return errMalformed
		}
		t.lanes = append(t.lanes, lane{name, &t.columns[number], games * laneCounts[number]})
		laneCounts[number]++
		if likely := &t.likelyLanes[hashName(name)]; *likely == 0 {
			*likely = uint8(len(t.lanes))
		}
	}
	t.shapes.claim(d, games)
	for number, count := range laneCounts {
		if count > 0 {
			t.columns[number].claim(d, games*count)
		}
	}
	return nil
}

// shape is that of one game.
type shape struct {
	tags  []byte
	lanes uint64
}

func (t *tagTable) shapeOf(game int) (shape, error) {
	if err := t.surveyed.do(t.surveyShapes); err != nil {
		return shape{}, err
	}
	index := t.shapes.indexes.at(game)
	if index >= len(t.lanesOf) {
		return shape{}, errMalformed
	}
	return shape{t.shapes.values.at(index), t.lanesOf[index]}, nil
}

// surveyShapes checks them too.
func (t *tagTable) surveyShapes() error {
	if err := t.shapes.load(); err != nil {
		return err
	}
	t.lanesOf = resized(t.lanesOf, t.shapes.values.len())
	for i := range t.lanesOf {
		var ok bool
		if t.lanesOf[i], ok = t.survey(t.shapes.values.at(i)); !ok {
			return errMalformed
		}
	}
	return nil
}

func (t *tagTable) survey(shape []byte) (lanes uint64, ok bool) {
	r := reader{rest: shape}
	for count := 0; len(r.rest) > 0; count++ {
		number := int(r.take(1)[0])
		if number == 0 {
			ok = isTagName(r.loneTag().Name)
		} else {
			lane := uint64(1) << (number - 1)
			ok = number <= len(t.lanes) && lanes&lane == 0
			lanes |= lane
		}
		if !ok || count == mostTags {
			return 0, false
		}
	}
	return lanes, !r.isBroken
}

// loneTag reads one that has no lane.
func (r *reader) loneTag() pgn.Tag { return pgn.Tag{Name: r.sized(), Value: r.sized()} }

func hashName[T string | []byte](name T) uint8 {
	if len(name) == 0 {
		return 0
	}
	return uint8(len(name))*29 + name[0]*7 + name[len(name)-1]
}

// laneOf is -1 for a name that has none.
func (t *tagTable) laneOf(name string) int {
	for i := int(t.likelyLanes[hashName(name)]) - 1; uint(i) < uint(len(t.lanes)); i++ {
		if string(t.lanes[i].name) == name {
			return i
		}
	}
	return -1
}

// find unpacks only the column of the tag. It is nil if the game has none of that name.
func (t *tagTable) find(name string, s shape, game int) ([]byte, error) {
	number := t.laneOf(name)
	switch {
	case number < 0 && len(t.lanes) == mostLanes:
		return findLoneTag(name, s), nil
	case number < 0 || s.lanes>>number&1 == 0:
		return nil, nil
	}
	lane := &t.lanes[number]
	if !lane.column.isReady.Load() && lane.column.load() != nil {
		return nil, errMalformed
	}
	if value := lane.column.at(lane.first + game); value != nil {
		return value, nil
	}
	return nil, errMalformed
}

func findLoneTag(name string, s shape) []byte {
	for r := (reader{rest: s.tags}); len(r.rest) > 0; {
		if r.number() != 0 {
			continue
		}
		if tag := r.loneTag(); string(tag.Name) == name {
			return tag.Value
		}
	}
	return nil
}

func (t *tagTable) loadAll() error {
	for _, lane := range t.lanes {
		if err := lane.column.load(); err != nil {
			return err
		}
	}
	return nil
}

// appendAll appends a game's tags, whose text lies in the block.
func (t *tagTable) appendAll(dst []pgn.Tag, s shape, game int) ([]pgn.Tag, error) {
	if err := t.all.do(t.loadAll); err != nil {
		return dst, err
	}
	for rest := s.tags; len(rest) > 0; {
		number := rest[0]
		dst = slices.Grow(dst, 1)[:len(dst)+1]
		tag := &dst[len(dst)-1]
		if rest = rest[1:]; number == 0 {
			r := reader{rest: rest}
			*tag = r.loneTag()
			rest = r.rest
			continue
		}
		lane := &t.lanes[number-1]
		tag.Name, tag.Value, tag.Offset = lane.name, lane.column.at(lane.first+game), 0
		if tag.Value == nil {
			return dst, errMalformed
		}
	}
	return dst, nil
}
