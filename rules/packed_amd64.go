//go:build !purego

package rules

import "golang.org/x/sys/cpu"

func (p *Position) playPatterns(moves []Move, sans []uint64, from int) int {
	if cpu.X86.HasBMI1 {
		return playPatternsBMI(p, moves, sans, from)
	}
	return p.playPatternsGeneric(moves, sans, from)
}

// playPatternsBMI is playPatternsGeneric in a third of the instructions, since it keeps
// its values in registers. moves must be as long as sans.
//
//go:noescape
func playPatternsBMI(p *Position, moves []Move, sans []uint64, from int) int
