package field

import (
	"fmt"
	"math"
)

// A moment is a period as one number, so that the least and the greatest of many are found as those of numbers are.
// Its digits are YYYYMMDDhhmmss, with nines for the unknown parts. So it follows the moments that it could be, as in a sort.
const (
	momentsInDay   = oneDay
	momentsInMonth = 100 * momentsInDay
	momentsInYear  = 100 * momentsInMonth
)

// Moment is null for the zero Period.
func (p Period) Moment() float64 {
	if p == (Period{}) {
		return Null
	}
	for _, unknown := range [...]int64{1, momentsInDay, momentsInMonth} {
		if p.First/unknown == p.Last/unknown {
			return float64(p.First/unknown*unknown + unknown - 1)
		}
	}
	return float64(p.First/momentsInYear*momentsInYear + momentsInYear - 1)
}

// AppendMoment appends the known parts of a moment, in a form that [ParsePeriod] reads.
func AppendMoment(dst []byte, moment float64) (_ []byte, known bool) {
	if math.IsNaN(moment) {
		return dst, false
	}
	const unknown = 99
	n := int64(moment)
	dst = fmt.Appendf(dst, "%04d", n/momentsInYear)
	for _, part := range [...]int64{n / momentsInMonth % 100, n / momentsInDay % 100} {
		if part == unknown {
			return dst, true
		}
		dst = fmt.Appendf(dst, "-%02d", part)
	}
	if hour := n / 1_00_00 % 100; hour != unknown {
		dst = fmt.Appendf(dst, "T%02d:%02d:%02dZ", hour, n/oneMinute%100, n%100)
	}
	return dst, true
}

// AsMoment makes a number of a field that has a Period.
func (f *Field) AsMoment() *Field {
	moment := *f
	moment.Type = Decimal
	moment.Number = func(r *Row) float64 { return f.Period(r).Moment() }
	return &moment
}
