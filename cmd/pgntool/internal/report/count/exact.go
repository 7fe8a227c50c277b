package count

import (
	"bytes"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// exact is a number with 15 decimals, as a signed count of such units in 128 bits.
// Floats would give another sum in another order, and so for each way to shard.
type exact struct {
	low  uint64
	high int64
}

const (
	decimals = 15
	unit     = 1_000_000_000_000_000
)

// tooLarge stands for a number that does not fit. No sum with it does.
var tooLarge = exact{high: math.MinInt64}

// exactOf keeps the 15 digits that a float is sure of, so that 0.1 is a tenth.
func exactOf(n float64) exact {
	size := math.Abs(n)
	if size >= 1<<63 {
		return tooLarge
	}
	whole := uint64(size)
	high, low := bits.Mul64(whole, unit)
	e := exact{low, int64(high)}
	if fraction := size - float64(whole); fraction != 0 {
		step := lastDigit(whole)
		e = e.plus(exact{low: uint64(math.Round(fraction*float64(unit/step))) * step})
	}
	if n < 0 {
		return e.negated()
	}
	return e
}

// lastDigit is the units in the 15th digit of a number with this whole part, but no more than a one.
func lastDigit(whole uint64) uint64 {
	step := uint64(1)
	for ; whole > 0 && step < unit; whole /= 10 {
		step *= 10
	}
	return step
}

// rounded drops the digits in which the rounding of the values shows, so that three thirds are 1.
func (e exact) rounded() exact {
	if e.high < 0 && e != tooLarge {
		return e.negated().rounded().negated()
	}
	whole, fraction, _ := e.parts()
	step := min(10*lastDigit(whole), unit)
	return e.plus(exact{low: fraction}.negated()).plus(exact{low: (fraction + step/2) / step * step})
}

func (e exact) plus(other exact) exact {
	low, carry := bits.Add64(e.low, other.low, 0)
	high := e.high + other.high + int64(carry)
	if overflows := (e.high^high)&(other.high^high) < 0; overflows || e == tooLarge || other == tooLarge {
		return tooLarge
	}
	return exact{low, high}
}

func (e exact) negated() exact { return exact{^e.low, ^e.high}.plus(exact{low: 1}) }

func (e exact) units() *big.Int {
	n := big.NewInt(e.high)
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(e.low))
}

// parts is the size of the number before and after its point, unless the first needs more than 64 bits.
func (e exact) parts() (whole, fraction uint64, fits bool) {
	if e.high < 0 {
		e = e.negated()
	}
	if uint64(e.high) >= unit {
		return 0, 0, false
	}
	whole, fraction = bits.Div64(uint64(e.high), e.low, unit)
	return whole, fraction, true
}

// over is the float that is nearest to the number divided by a count.
func (e exact) over(count int64) float64 {
	if whole, fraction, fits := e.parts(); fits && fraction == 0 && whole < 1<<53 {
		return math.Copysign(float64(whole), float64(e.high)) / float64(count)
	}
	divisor := big.NewInt(count)
	quotient, _ := new(big.Rat).SetFrac(e.units(), divisor.Mul(divisor, big.NewInt(unit))).Float64()
	return quotient
}

// append writes all the digits.
func (e exact) append(dst []byte) []byte {
	if whole, fraction, fits := e.parts(); fits && fraction == 0 && e.high >= 0 {
		return strconv.AppendUint(dst, whole, 10)
	}
	dst = append(dst, new(big.Rat).SetFrac(e.units(), big.NewInt(unit)).FloatString(decimals)...)
	return bytes.TrimSuffix(bytes.TrimRight(dst, "0"), []byte("."))
}

// parseExact reads what append wrote.
func parseExact(text string) (_ exact, ok bool) {
	const mostDigits = 24
	digits, isNegative := strings.CutPrefix(text, "-")
	whole, fraction, _ := strings.Cut(digits, ".")
	if whole == "" || len(whole) > mostDigits || len(fraction) > decimals || strings.Trim(whole+fraction, "0123456789") != "" {
		return exact{}, false
	}
	n, ok := new(big.Int).SetString(whole+fraction+strings.Repeat("0", decimals-len(fraction)), 10)
	if !ok || n.BitLen() > 127 {
		return exact{}, false
	}
	e := exact{low: new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64(), high: n.Rsh(n, 64).Int64()}
	if isNegative {
		return e.negated(), true
	}
	return e, true
}
