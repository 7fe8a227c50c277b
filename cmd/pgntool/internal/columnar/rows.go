package columnar

// Rows is a batch of rows, held column by column.
type Rows struct {
	// Leaves has one leaf for each column in turn, and two for a map: its keys, then its values.
	Leaves []Leaf
}

// Prepare gives the zero Rows its leaves. It does nothing to rows that have them.
func (r *Rows) Prepare(columns []Column) {
	if r.Leaves != nil {
		return
	}
	for _, c := range columns {
		if c.Shape == Map {
			r.Leaves = append(r.Leaves, newLeaf(Word, Map))
		}
		r.Leaves = append(r.Leaves, newLeaf(c.Type, c.Shape))
	}
}

// Size is about the memory that the rows take, in bytes.
func (r *Rows) Size() (size int) {
	for i := range r.Leaves {
		size += r.Leaves[i].end().size()
	}
	return size
}

func (r *Rows) reset() {
	for i := range r.Leaves {
		r.Leaves[i].reset()
	}
}

// reserve makes room for rows like these up to a larger size, so that the leaves need not grow step by step.
func (r *Rows) reserve(size int) {
	times := size/r.Size() - 1
	for i := range r.Leaves {
		r.Leaves[i].reserve(times)
	}
}

// take copies another batch's rows from the given offsets on, which it moves along. It stops
// after the row that makes r as large as limit, and reports whether there was one.
func (r *Rows) take(other *Rows, at []offset, limit int) (isFull bool) {
	to := make([]offset, len(at))
	for i := range to {
		to[i] = other.Leaves[i].end()
	}
	reach := sizeOf(at) + limit - r.Size()
	isFull = sizeOf(to) >= reach
	if isFull {
		copy(to, at)
		for sizeOf(to) < reach {
			for i := range to {
				to[i] = other.Leaves[i].nextRow(to[i])
			}
		}
	}
	for i := range r.Leaves {
		r.Leaves[i].copyRows(&other.Leaves[i], at[i], to[i])
	}
	copy(at, to)
	return isFull
}

func sizeOf(offsets []offset) (size int) {
	for _, o := range offsets {
		size += o.size()
	}
	return size
}
