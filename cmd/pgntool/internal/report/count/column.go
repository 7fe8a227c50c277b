package count

import (
	"math"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/sorting"
)

// column describes a column, so that a stored report can be added up and sorted without the flags that made it.
type column struct {
	Name string `json:"name"`
	Kind kind   `json:"kind"`
	// Type is that of a key, or "time" for the min or the max of a date. Text is the expression of a key or of an aggregate.
	Type string `json:"type,omitempty"`
	Text string `json:"expression,omitempty"`
}

// kind says how a column is filled, and what it keeps among the numbers of a row.
type kind string

const (
	keyKind   kind = "key"   // nothing
	countKind kind = "count" // the count
	sumKind   kind = "sum"   // the count of values, and their exact sum
	meanKind  kind = "mean"  // the same
	minKind   kind = "min"   // the rank of the value, or 0 for none
	maxKind   kind = "max"   // the same
)

func (k kind) width() int {
	switch k {
	case countKind, minKind, maxKind:
		return 1
	case sumKind, meanKind:
		return 3
	}
	return 0
}

func (k kind) isSum() bool { return k == sumKind || k == meanKind }

func (k kind) isExtreme() bool { return k == minKind || k == maxKind }

func sumIn(numbers []int64) exact { return exact{uint64(numbers[1]), numbers[2]} }

func addSum(numbers []int64, values int64, sum exact) {
	sum = sum.plus(sumIn(numbers))
	numbers[0] += values
	numbers[1], numbers[2] = int64(sum.low), sum.high
}

// rank is greater for the value that a min or a max prefers. It is never 0.
func (k kind) rank(n float64) uint64 {
	if k == minKind {
		return ^sorting.Rank(n)
	}
	return sorting.Rank(n)
}

func (k kind) ranked(rank uint64) float64 {
	if k == minKind {
		rank = ^rank
	}
	return sorting.Ranked(rank)
}

// take adds one row's value, which is not null, to the column's numbers.
func (k kind) take(numbers []int64, value float64) {
	switch k {
	case countKind:
		numbers[0] += int64(value)
	case sumKind, meanKind:
		addSum(numbers, 1, exactOf(value))
	default:
		numbers[0] = int64(max(uint64(numbers[0]), k.rank(value)))
	}
}

// value is null for an aggregate of nothing.
func (k kind) value(numbers []int64) float64 {
	switch {
	case k == countKind:
		return float64(numbers[0])
	case numbers[0] == 0:
		return field.Null
	case k == sumKind:
		return sumIn(numbers).rounded().over(1)
	case k == meanKind:
		return sumIn(numbers).over(numbers[0])
	}
	return k.ranked(uint64(numbers[0]))
}

func (c column) isTime() bool { return c.Type == field.Time.String() }

// appendValue is for a column that is no key.
func (c column) appendValue(dst []byte, numbers []int64) (_ []byte, known bool) {
	if c.Kind == sumKind && numbers[0] > 0 {
		return sumIn(numbers).rounded().append(dst), true
	}
	n := c.Kind.value(numbers)
	if c.isTime() {
		return field.AppendMoment(dst, n)
	}
	return field.AppendNumber(dst, n, ""), !math.IsNaN(n)
}

// columns is the keys, then the count of games or moves, and then any others.
type columns []column

func (all columns) keys() (n int) {
	for n < len(all) && all[n].Kind == keyKind {
		n++
	}
	return n
}

// start is where a column's numbers start in a row. After the last it is their width.
func (all columns) start(column int) (at int) {
	for _, c := range all[:column] {
		at += c.Kind.width()
	}
	return at
}

func (all columns) width() int { return all.start(len(all)) }

func (all columns) add(sum, added []int64) {
	for i := range all {
		k := all[i].Kind
		switch k {
		case countKind:
			sum[0] += added[0]
		case sumKind, meanKind:
			addSum(sum, added[0], sumIn(added))
		case minKind, maxKind:
			sum[0] = int64(max(uint64(sum[0]), uint64(added[0])))
		}
		sum, added = sum[k.width():], added[k.width():]
	}
}

func (all columns) check(a *report.Audit, numbers []int64) {
	if name := all.tooLarge(numbers); name != "" {
		a.Fail("%s is too large to add up exactly", name)
	}
	counted := numbers[0]
	for _, c := range all {
		if c.Kind == countKind || c.Kind.isSum() {
			a.Within("the values of "+c.Name, numbers[0], counted)
		}
		numbers = numbers[c.Kind.width():]
	}
}

// tooLarge names a column whose sum in a row does not fit, or is "".
func (all columns) tooLarge(numbers []int64) string {
	for _, c := range all {
		if c.Kind.isSum() && sumIn(numbers) == tooLarge {
			return c.Name
		}
		numbers = numbers[c.Kind.width():]
	}
	return ""
}
