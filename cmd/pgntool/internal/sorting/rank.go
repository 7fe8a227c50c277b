package sorting

import "math"

const signBit = 1 << 63

// Rank is a whole number that orders as n does. It is never 0.
func Rank(n float64) uint64 {
	rank := math.Float64bits(n) | signBit
	if n < 0 {
		return ^rank
	}
	return rank
}

// Ranked is the number that has a [Rank].
func Ranked(rank uint64) float64 {
	if rank&signBit == 0 {
		return math.Float64frombits(^rank)
	}
	return math.Float64frombits(rank &^ signBit)
}
