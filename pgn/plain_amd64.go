//go:build !purego

package pgn

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

func fillPlain(tokens []Token, text []byte, from int, careful bool) (end, count int) {
	if hasVectors {
		return fillPlainAVX2(tokens, text, from, careful)
	}
	return fillPlainGeneric(tokens, text, from, careful)
}

// fillPlainAVX2 is fillPlainGeneric with vector instructions. It also takes comments of any length.
//
//go:noescape
func fillPlainAVX2(tokens []Token, text []byte, from int, careful bool) (end, count int)
