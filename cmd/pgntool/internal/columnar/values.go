package columnar

import (
	"cmp"
	"encoding/binary"
	"math"

	"github.com/parquet-go/parquet-go/encoding/plain"
	"github.com/parquet-go/parquet-go/format"
)

// appendPlain appends a leaf's values in the plain encoding, and says how much of its text they took.
func appendPlain(dst []byte, typ Type, numbers []uint64, text []byte) (_ []byte, textSize int) {
	switch typ {
	case Text, Word:
		for _, size := range numbers {
			dst = plain.AppendByteArray(dst, text[textSize:][:size])
			textSize += int(size)
		}
	case Bool:
		for i, n := range numbers {
			if i%8 == 0 {
				dst = append(dst, 0)
			}
			dst[len(dst)-1] |= byte(n) << (i % 8)
		}
	case Int32:
		for _, n := range numbers {
			dst = binary.LittleEndian.AppendUint32(dst, uint32(n))
		}
	default:
		for _, n := range numbers {
			dst = binary.LittleEndian.AppendUint64(dst, n)
		}
	}
	return dst, textSize
}

// dictionary numbers the words of a chunk in the order in which they first appear.
type dictionary struct {
	indexOf map[string]int32
	words   []word
	plain   []byte  // the words, as their page has them
	indexes []int32 // of the words that were looked up last
}

type word struct {
	text string
	// follower is the word that came after this one last time. Games repeat a value, or the names of their tags in turn.
	follower int32
}

func (d *dictionary) reset() {
	if d.indexOf == nil {
		d.indexOf = map[string]int32{}
	}
	clear(d.indexOf)
	d.words = d.words[:0]
	d.plain = d.plain[:0]
}

// lookUp finds the indexes of words of these sizes, and says how much of the text they took.
func (d *dictionary) lookUp(sizes []uint64, text []byte) (textSize int) {
	d.indexes = d.indexes[:0]
	var index int32
	for i, size := range sizes {
		next := text[textSize:][:size]
		textSize += len(next)
		if i == 0 {
			index = d.add(next)
		} else {
			index = d.after(index, next)
		}
		d.indexes = append(d.indexes, index)
	}
	return textSize
}

func (d *dictionary) after(last int32, text []byte) int32 {
	if guess := d.words[last].follower; d.words[guess].text == string(text) {
		return guess
	}
	index := d.add(text)
	d.words[last].follower = index
	return index
}

func (d *dictionary) add(text []byte) int32 {
	index, known := d.indexOf[string(text)]
	if !known {
		index = int32(len(d.words))
		added := word{text: string(text), follower: index}
		d.indexOf[added.text] = index
		d.words = append(d.words, added)
		d.plain = plain.AppendByteArray(d.plain, text)
	}
	return index
}

// statistics lets readers skip a row group. Text has no bounds there: they could be
// of any length, would be held until the file ends, and say little of unsorted text.
func (l *Leaf) statistics() format.Statistics {
	s := format.Statistics{NullCount: int64(len(l.entries) - len(l.numbers))}
	if l.holdsText() || len(l.numbers) == 0 {
		return s
	}
	var least, greatest uint64
	if l.typ == Double {
		least, greatest = bounds(l.numbers, math.Float64frombits)
	} else {
		least, greatest = bounds(l.numbers, func(n uint64) int64 { return int64(n) })
	}
	s.MinValue, _ = appendPlain(nil, l.typ, []uint64{least}, nil)
	s.MaxValue, _ = appendPlain(nil, l.typ, []uint64{greatest}, nil)
	return s
}

func bounds[T cmp.Ordered](numbers []uint64, value func(uint64) T) (least, greatest uint64) {
	least, greatest = numbers[0], numbers[0]
	low, high := value(least), value(greatest)
	for _, n := range numbers {
		switch v := value(n); {
		case v < low:
			least, low = n, v
		case v > high:
			greatest, high = n, v
		}
	}
	return least, greatest
}
