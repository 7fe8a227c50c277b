//go:build !amd64 || purego

package rules

func (p *Position) playPatterns(moves []Move, sans []uint64) int {
	return p.playPatternsGeneric(moves, sans)
}
