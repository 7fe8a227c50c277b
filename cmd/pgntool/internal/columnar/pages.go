package columnar

import "iter"

const (
	usualPage = 512 << 10
	// textPage and a usual last row fit one zstd block, which is compressed without a copy and within the processor's cache.
	textPage = 120 << 10
)

// pageSize is how much of a leaf fills a page. The row that fills it still goes in whole.
func (t Type) pageSize() int {
	if t == Text {
		return textPage
	}
	return usualPage
}

// offset is a place between two rows of a leaf.
type offset struct{ entries, values int }

// size is the bytes of the definitions and values before the offset.
func (o offset) size() int { return o.entries + o.values }

func (l *Leaf) end() offset { return offset{len(l.definitions), len(l.values)} }

// nextRow is the offset one row further on.
func (l *Leaf) nextRow(at offset) offset {
	for {
		if l.definitions[at.entries] == l.value {
			at.values += l.typ.sizeOfFirst(l.values[at.values:])
		}
		at.entries++
		if !l.isList || at.entries == len(l.repetitions) || l.repetitions[at.entries] == 0 {
			return at
		}
	}
}

// copyRows adds rows to the leaf of a row group. It finds where pages end now, while the rows are in the processor's cache.
func (l *Leaf) copyRows(other *Leaf, from, to offset) {
	at := l.end()
	l.definitions = append(l.definitions, other.definitions[from.entries:to.entries]...)
	if l.isList {
		l.repetitions = append(l.repetitions, other.repetitions[from.entries:to.entries]...)
	}
	l.values = append(l.values, other.values[from.values:to.values]...)
	for full := l.pageLimit(); full <= l.end().size(); full = l.pageLimit() {
		for at.size() < full {
			at = l.nextRow(at)
		}
		l.pageEnds = append(l.pageEnds, at)
	}
}

// pageLimit is the size of the leaf at which its last page is full.
func (l *Leaf) pageLimit() int {
	if len(l.pageEnds) == 0 {
		return l.typ.pageSize()
	}
	return l.pageEnds[len(l.pageEnds)-1].size() + l.typ.pageSize()
}

// pages yields where each page begins and ends.
func (l *Leaf) pages() iter.Seq2[offset, offset] {
	return func(yield func(from, to offset) bool) {
		var from offset
		for _, to := range l.pageEnds {
			if !yield(from, to) {
				return
			}
			from = to
		}
		if from != l.end() {
			yield(from, l.end())
		}
	}
}
