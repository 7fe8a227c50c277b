package grouping

import (
	"errors"
	"sync"
)

// ErrTooManyRows is for a total that has outgrown its limit.
var ErrTooManyRows = errors.New("too many rows")

// Total is a table that several goroutines add to. Each fills a small [Part], and empties
// it into the total, so that neither memory nor the limit on rows depends on their number.
type Total struct {
	table    *Table
	add      Adder
	mostRows int

	parts []*Part
	mutex sync.Mutex
}

// Adder adds the numbers of one row to those of another.
type Adder func(sum, added []int64)

// The most bytes that one part holds, and that all do.
const partSize, partsSize = 2 << 20, 32 << 20

// NewTotal makes a total whose rows have so many numbers.
func NewTotal(width int, add Adder, mostRows int) *Total {
	return &Total{table: NewTable(width), add: add, mostRows: mostRows}
}

// Part is what one goroutine has counted since it was last emptied.
type Part struct {
	*Table
	total    *Total
	mostSize int
}

// NewPart makes the part of one of so many goroutines.
func (t *Total) NewPart(goroutines int) *Part {
	p := &Part{Table: NewTable(t.table.width), total: t, mostSize: min(partSize, partsSize/max(goroutines, 1))}
	t.parts = append(t.parts, p)
	return p
}

// Spill empties the part if it is full. The numbers that it has given out are then void.
func (p *Part) Spill() error {
	if p.size() < p.mostSize && p.rows <= p.total.mostRows {
		return nil
	}
	return p.empty()
}

func (p *Part) empty() error {
	t := p.total
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.table.Add(p.Table, t.add)
	p.reset()
	if t.table.rows > t.mostRows {
		return ErrTooManyRows
	}
	return nil
}

// Table is all that the parts have counted, once their goroutines are done.
func (t *Total) Table() (*Table, error) {
	for _, p := range t.parts {
		if err := p.empty(); err != nil {
			return nil, err
		}
	}
	t.parts = nil
	return t.table, nil
}

// Add adds the rows of another table.
func (t *Table) Add(other *Table, add Adder) {
	for row := range other.rows {
		key, numbers := other.Row(row)
		add(t.Find(key), numbers)
	}
}
