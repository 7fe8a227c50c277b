//go:build !purego

package pgn

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

func fillPlain(tokens []Token, text []byte, from int) (end, count int) {
	if hasVectors {
		return fillPlainAVX2(tokens, text, from)
	}
	return fillPlainGeneric(tokens, text, from)
}

// fillPlainAVX2 is fillPlainGeneric with vector instructions.
//
//go:noescape
func fillPlainAVX2(tokens []Token, text []byte, from int) (end, count int)

// skipPlain passes over movetext that cannot end a game, without making tokens. It
// returns the end of a word or comment, from which scanning goes on. from must be above 0.
func skipPlain(text []byte, from int) int {
	if !hasVectors {
		return from
	}
	i := skipDullAVX2(text[:min(len(text), maxGameSize)], from)
	// A result such as "1 - 0" starts up to two words before its first telling byte.
	for range 2 {
		for i > from && text[i-1] > ' ' && text[i-1] != '}' {
			i--
		}
		for i > from && text[i-1] <= ' ' {
			i--
		}
	}
	return i
}

// skipDullAVX2 is a place outside comments before which there are only moves, numbers
// and flat comments, with a single space or line end between them.
//
//go:noescape
func skipDullAVX2(text []byte, from int) int

func placeTags(places []tagPlace, names []usualName, text []byte) int {
	if hasVectors {
		return placeTagsAVX2(places[:len(names)], names, text)
	}
	return placeTagsGeneric(places, names, text)
}

// placeTagsAVX2 is placeTagsGeneric with vector instructions.
//
//go:noescape
func placeTagsAVX2(places []tagPlace, names []usualName, text []byte) int

// skipPairedCRs is an offset before which every CR has its LF.
func skipPairedCRs(text []byte) int {
	if !hasVectors {
		return 0
	}
	return skipPairedCRsAVX2(text)
}

//go:noescape
func skipPairedCRsAVX2(text []byte) int
