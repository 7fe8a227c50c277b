package judge

import (
	"bytes"
	"unicode"
)

// Parts of a web address or a FEN can look like moves, and translating them would break the whole.

// fieldSize is the size of the text before the first white space or [%…] command.
func fieldSize(text []byte) int {
	for i, c := range text {
		if c <= ' ' || c == '[' && bytes.HasPrefix(text[i:], []byte("[%")) {
			return i
		}
	}
	return len(text)
}

// isAddress reports whether a field has a scheme, "www.", or a host and a path, as "example.org/Nf3" has.
func isAddress(field []byte) bool {
	host, path, hasPath := bytes.Cut(field, []byte("/"))
	if bytes.Contains(host, []byte("www.")) {
		return true
	}
	if !hasPath {
		return false
	}
	if bytes.HasSuffix(host, []byte(":")) && bytes.HasPrefix(path, []byte("/")) {
		return true
	}
	name := bytes.TrimRightFunc(host, unicode.IsLower)
	return len(host)-len(name) >= len("de") && bytes.HasSuffix(name, []byte(".")) && bytes.ContainsFunc(name, unicode.IsLetter)
}

// isBoard reports whether a field holds the ranks of a FEN. Other text may touch the first and the last of them.
func isBoard(field []byte) bool {
	const innerRanks = 6
	if len(field) < len("8/8/8/8/8/8/8/8") {
		return false
	}
	ranks := 0
	for part := range bytes.FieldsFuncSeq(field, func(r rune) bool { return r == '/' || r == '\\' }) {
		ranks++
		if len(bytes.Trim(part, "pnbrqkPNBRQK12345678~")) > 0 {
			ranks = 0
		}
		if ranks == innerRanks {
			return true
		}
	}
	return false
}
