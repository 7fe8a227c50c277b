package charset

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/pgntool/pgntool/pgn"
)

// setsOfMoves is the sets that moves can point to. Where nothing else decides, an earlier one is taken.
var setsOfMoves = [...]*Set{cyrillic, greek, koi8, turkish, western, central}

// spelling is the bytes beyond ASCII that moves have in a set.
type spelling struct {
	isPiece [256]bool
	files   string
	// between may stand between a piece's first letter and its square.
	between string
}

var spellings = sync.OnceValue(func() (all *[len(setsOfMoves)]spelling) {
	all = new([len(setsOfMoves)]spelling)
	for i, set := range setsOfMoves {
		for _, language := range pgn.Languages() {
			for _, english := range []byte("NBRQK") {
				if letter := set.bytesOf(language.Letter(english)); letter != "" {
					all[i].isPiece[letter[0]] = true
				}
			}
		}
		all[i].files = set.bytesOf("асеαβγδεζηθ")
		all[i].between = set.bytesOf("pрх×χ") // Кр ends in a Latin or a Cyrillic letter
	}
	return all
})

// bytesOf encodes those of some characters that a set of single bytes has.
func (s *Set) bytesOf(characters string) string {
	var raw []byte
	if table, ok := s.encoding.(*charmap.Charmap); ok {
		for _, r := range characters {
			if b, ok := table.EncodeRune(r); ok {
				raw = append(raw, b)
			}
		}
	}
	return string(raw)
}

// leadsToSquare reports whether the byte at an offset starts a word, which goes on to a square.
func (s *spelling) leadsToSquare(text []byte, start int) bool {
	if before := at(text, start-1); isLatin(before) || before >= utf8.RuneSelf {
		return false
	}
	for i := start + 1; i <= start+len("pa1xb"); i++ {
		c := at(text, i)
		isFile := c-'a' < 8 || c >= utf8.RuneSelf && strings.IndexByte(s.files, c) >= 0
		if isFile && at(text, i+1)-'1' < 8 {
			return true
		}
		if !isFile && c-'1' >= 8 && c != 'x' && c != ':' && c != '-' && strings.IndexByte(s.between, c) < 0 {
			break
		}
	}
	return false
}

// isFontPiece reports whether the byte at an offset is a piece of ChessBase's figurine font, which has the same bytes in every set.
func isFontPiece(text []byte, i int) bool {
	if text[i] < '¢' || text[i] > '¦' {
		return false
	}
	rank := i - 1
	if at(text, rank) == '=' {
		rank--
	}
	isPromotion := at(text, rank-1)-'a' < 8 && (at(text, rank) == '1' || at(text, rank) == '8')
	return isPromotion || new(spelling).leadsToSquare(text, i)
}

// pieceCounts is what the words that look like moves show of the set.
type pieceCounts struct {
	// played is how many moves start with a piece letter, in each of setsOfMoves.
	played [len(setsOfMoves)]int
	// hasRussian is set if a Russian move stands anywhere. Outside the moves it may be chance, so it counts last.
	hasRussian bool
}

// count takes the word at an offset, if it looks like a move.
func (c *pieceCounts) count(moves *movetext, start int) {
	text, all := moves.passage.text, spellings()
	first := text[start]
	for i := range all {
		if !all[i].isPiece[first] || !all[i].leadsToSquare(text, start) {
			continue
		}
		c.hasRussian = c.hasRussian || setsOfMoves[i] == cyrillic
		if moves.has(start) {
			c.played[i]++
		}
	}
}

func (c *pieceCounts) add(other *pieceCounts) {
	for i, count := range other.played {
		c.played[i] += count
	}
	c.hasRussian = c.hasRussian || other.hasRussian
}

func (c *pieceCounts) hasPlayed() bool { return c.played != [len(setsOfMoves)]int{} }

func (c *pieceCounts) hasMove() bool { return c.hasRussian || c.hasPlayed() }

// allow reports whether no other set makes piece letters of more of the moves.
func (c *pieceCounts) allow(set *Set) bool {
	i := slices.Index(setsOfMoves[:], set)
	return !c.hasPlayed() || i >= 0 && c.played[i] == slices.Max(c.played[:])
}

// sets is those that the moves allow. It is empty if they show nothing.
func (c *pieceCounts) sets() []*Set {
	if !c.hasPlayed() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(setsOfMoves[:]), func(set *Set) bool { return !c.allow(set) })
}

// movetext tells a passage's moves from its comments, tags and quoted text.
type movetext struct {
	passage   *passage
	isStarted bool
	read      int
	closer    byte // what ends the text that is open, or 0
}

// has reports whether an offset lies among the moves. The offsets must not fall.
func (m *movetext) has(offset int) bool {
	text := m.passage.text
	if !m.isStarted {
		m.isStarted = true
		m.read = m.passage.lineStart(m.passage.start)
		// A comment may have been opened long before the passage.
		if before, _, isClosed := bytes.Cut(text[m.read:], []byte("}")); isClosed && bytes.IndexByte(before, '{') < 0 {
			m.closer = '}'
		}
	}
	for _, c := range text[m.read:offset] {
		if m.closer == 0 {
			m.closer = closers[c]
		} else if c == m.closer || m.closer != '}' && isLineEnd(c) {
			m.closer = 0
		}
	}
	m.read = offset
	return m.closer == 0
}

var closers = [256]byte{'{': '}', '[': ']', '"': '"', ';': '\n'}
