//go:build !purego

package rules

import "golang.org/x/sys/cpu"

func (p *Position) playPatterns(moves []Move, sans []uint64) int {
	if cpu.X86.HasBMI1 {
		return playPatternsBMI(p, moves[:len(sans)], sans)
	}
	return p.playPatternsGeneric(moves, sans)
}

// playPatternsBMI is playPatternsGeneric in a third of the instructions, since it keeps
// its values in registers.
//
//go:noescape
func playPatternsBMI(p *Position, moves []Move, sans []uint64) int
