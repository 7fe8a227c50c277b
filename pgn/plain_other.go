//go:build !amd64 || purego

package pgn

func fillPlain(tokens []Token, text []byte, from int) (end, count int) {
	return fillPlainGeneric(tokens, text, from)
}

// skipPlain skips nothing here: without vectors, scanPlain is about as fast.
func skipPlain(_ []byte, from int) int { return from }

func placeTags(places []tagPlace, names []usualName, text []byte) int {
	return placeTagsGeneric(places, names, text)
}

func skipPairedCRs([]byte) int { return 0 }
