package packed

import "bytes"

// A column has each of its values once, in a list. Each of its one or two lanes has an index into that list
// for every game. White and Black are two lanes of one column, since the same people play both.

// newValue stands for the first value that no index has named yet.
const newValue = 0xFF00

type columnWriter struct {
	// lanes has the value of each game, which is nil for one without.
	lanes [][][]byte
}

// dictionary is the memory in which columns are written.
type dictionary struct {
	known   map[string]int
	values  listWriter
	indexes indexWriter
}

func (c *columnWriter) writeTo(streams *streamWriter, d *dictionary) {
	if d.known == nil {
		d.known = map[string]int{}
	}
	clear(d.known)
	d.values.reset()
	d.indexes.reset()
	for _, lane := range c.lanes {
		d.addLane(lane)
	}
	d.indexes.writeTo(streams)
	d.values.writeTo(streams)
}

func (d *dictionary) addLane(lane [][]byte) {
	var last []byte
	index := 0
	for _, value := range lane {
		if value == nil || last != nil && bytes.Equal(value, last) {
			d.indexes.add(index) // a game without the tag never reads it, so it gets what costs least
			continue
		}
		last = value
		var isKnown bool
		if index, isKnown = d.known[string(value)]; isKnown {
			d.indexes.add(index)
			continue
		}
		index = len(d.known)
		d.known[string(value)] = index
		d.values.add(value)
		d.indexes.add(newValue)
	}
}

type column struct {
	lazy
	entries int // games times lanes
	indexes indexList
	values  list
}

func (c *column) claim(d *directory, entries int) {
	c.lazy = lazy{}
	c.entries = entries
	c.indexes.claim(d)
	c.values.claim(d)
}

func (c *column) load() error {
	return c.do(func() error {
		if err := c.indexes.load(c.entries); err != nil {
			return err
		}
		return c.values.load(c.numberNewValues())
	})
}

// numberNewValues gives them their indexes, and returns how many there are.
func (c *column) numberNewValues() (count int) {
	low, high := c.indexes.low, c.indexes.high
	for i := 0; ; count++ {
		next := bytes.IndexByte(high[i:], newValue>>8)
		if next < 0 {
			return count
		}
		i += next
		low[i], high[i] = byte(count), byte(count>>8)
	}
}

// at is nil for an index past the values.
func (c *column) at(entry int) []byte {
	if index := c.indexes.at(entry); index < c.values.len() {
		return c.values.at(index)
	}
	return nil
}
