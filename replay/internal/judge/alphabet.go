package judge

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

const englishLetters = "  NBRQK" // by role

// alphabet is a language's letters, laid out for reading.
type alphabet struct {
	language *pgn.Language
	notation notation
	letters  []letter
	// initials has the English letter for each that may start a canonical move.
	initials initialTable
	// byRole and all are the letters as detection sees them.
	byRole [rules.King + 1]letterSet
	all    letterSet
	// isLatin is set if some piece's own letter is one of A to Z.
	isLatin bool
	// writesGreekFiles is set if the language writes α to θ. Every language reads them.
	writesGreekFiles bool
}

type letter struct {
	text  []byte
	role  rules.Role
	loose bool // reading it is a repair
}

// twins are the ways that Cyrillic and Greek letters get typed with Latin look-alikes.
var twins = map[string][]string{
	"К": {"K"}, "С": {"C"}, "Т": {"T"}, "О": {"O"}, "Кр": {"Kp", "Кp", "Kр"},
	"Ι": {"I"}, "Α": {"A"}, "Β": {"B"}, "Ρ": {"P"},
}

// figurineLetters are read in every language. Those of the last row are what
// ChessBase's figurine font has in their places, and what a PDF set in it gives when copied.
var figurineLetters = func() (letters []letter) {
	for _, row := range []string{"♘♗♖♕♔", "♞♝♜♛♚", "¤¥¦£¢"} {
		for i, figurine := range []rune(row) {
			letters = append(letters, letter{[]byte(string(figurine)), rules.Knight + rules.Role(i), false})
		}
	}
	return letters
}()

// pawnLetters come last in every alphabet, since P may be a piece there.
var pawnLetters = []letter{{[]byte("♙"), rules.Pawn, true}, {[]byte("♟"), rules.Pawn, true}, {[]byte("P"), rules.Pawn, true}}

func isFigurine(r rune) bool { return r >= '♔' && r <= '♟' || r >= '¢' && r <= '¦' }

// oldKnight is how English books wrote the knight, in algebraic notation too.
const oldKnight = "Kt"

// alphabets are those that detection tries. Of the languages that share their letters, it has the first.
var alphabets = sync.OnceValue(func() []*alphabet {
	all := []*alphabet{english}
	for _, language := range pgn.Languages()[1:] {
		if !shareLetters(language, all[len(all)-1].language) {
			all = append(all, newAlphabet(language))
		}
	}
	return all
})

func shareLetters(a, b *pgn.Language) bool {
	return !strings.ContainsFunc(englishLetters, func(c rune) bool { return a.Letter(byte(c)) != b.Letter(byte(c)) })
}

var english = newAlphabet(pgn.Languages()[0])

func newAlphabet(language *pgn.Language) *alphabet {
	a := &alphabet{language: language}
	a.notation = algebraic{a}
	a.writesGreekFiles = len(language.AppendSAN(nil, 'a')) > 1
	for _, c := range []byte("abcdefghO") {
		a.initials.add(string(c), c)
	}
	for _, figurine := range figurineLetters {
		a.initials.add(string(figurine.text), englishLetters[figurine.role])
	}
	for role := rules.Knight; role <= rules.King; role++ {
		text := language.Letter(englishLetters[role])
		a.add(text, role, false)
		a.initials.add(text, englishLetters[role])
		a.isLatin = a.isLatin || a.byRole[role]&latinLetters != 0
		for _, twin := range twins[text] {
			a.add(twin, role, true)
		}
	}
	switch language.String() {
	case "en":
		a.add(oldKnight, rules.Knight, true)
	case "el", "el-files":
		a.all |= greekFiles
	}
	a.letters = slices.Concat(a.letters, figurineLetters, pawnLetters)
	return a
}

func (a *alphabet) add(text string, role rules.Role, loose bool) {
	a.letters = append(a.letters, letter{[]byte(text), role, loose})
	a.byRole[role] |= letterBit([]byte(text))
	a.all |= a.byRole[role]
}

// lookUp finds the letter that text is, in its own case or else in any.
func (a *alphabet) lookUp(text []byte) (found letter, ok bool) {
	for _, l := range a.letters {
		if bytes.Equal(l.text, text) {
			return l, true
		}
	}
	for _, l := range a.letters {
		if bytes.EqualFold(l.text, text) {
			l.loose = true
			return l, true
		}
	}
	return found, false
}

// meaning is one way to read a spelling.
type meaning struct {
	san     rules.SAN
	letter  int  // the bytes of the piece's letter
	loose   bool // a letter is in the wrong case, or a look-alike
	guessed bool // a small letter that names a file is taken for a piece
}

const mostMeanings = 3

// meanings appends what a spelling can mean, the likeliest first.
func (a *alphabet) meanings(dst []meaning, s *spelling) []meaning {
	base := meaning{san: s.san}
	if s.san.Null || s.san.Castle != rules.NoSide {
		return append(dst, base)
	}
	if s.san.Drop {
		return a.appendDrop(dst, s)
	}
	if len(s.promotion) > 0 {
		l, ok := a.lookUp(s.promotion)
		if s.isUCI() || !ok && strings.EqualFold(string(s.promotion), "Q") {
			l, ok = english.lookUp(s.promotion)
		}
		if !ok {
			return dst
		}
		base.san.Promotion = l.role
		base.loose = l.loose
	}
	if file := s.leadFile(); file != 0 || len(s.lead) == 0 {
		pawn := base
		pawn.san.FromFile = file
		if s.san.FromRank == 0 {
			pawn.san.Role = rules.Pawn
		}
		dst = append(dst, pawn)
	}
	if len(s.lead) == 0 || s.san.ToRank == 0 {
		return dst
	}
	// The lead is a letter alone, or a letter and the origin's file.
	_, last := utf8.DecodeLastRune(s.lead)
	for _, size := range [2]int{len(s.lead), len(s.lead) - last} {
		file := s.fileIn(s.lead[size:])
		if size == 0 || file == 0 && size < len(s.lead) {
			continue
		}
		if l, ok := a.lookUp(s.lead[:size]); ok {
			piece := base
			piece.san.Role = l.role
			piece.san.FromFile = file
			piece.letter = size
			piece.loose = base.loose || l.loose
			piece.guessed = l.loose && s.leadFile() != 0
			dst = append(dst, piece)
		}
	}
	if len(dst) > 1 && dst[0].letter == 0 && !s.couldBePawn() {
		dst[0], dst[1] = dst[1], dst[0] // "cc6" is a knight's move sooner than "c6" with too much said
	}
	return dst
}

// appendDrop is meanings for a drop. A pawn's has no letter, or P where that is no other piece that can be dropped.
func (a *alphabet) appendDrop(dst []meaning, s *spelling) []meaning {
	l, ok := a.lookUp(s.lead)
	if len(s.lead) == 0 || l.role == rules.King && string(s.lead) == "P" {
		l, ok = letter{role: rules.Pawn}, true
	}
	if !ok {
		return dst
	}
	drop := meaning{san: s.san, letter: len(s.lead), loose: l.loose && (l.role != rules.Pawn || string(s.lead) == "p")}
	drop.san.Role = l.role
	return append(dst, drop)
}

// hasKnightP reports whether P is a knight, as in Dutch. A pawn is then dropped without a letter.
func (a *alphabet) hasKnightP() bool { return a.byRole[rules.Knight]&letterP != 0 }

// appendSwapped appends a move with its letters and files in this alphabet, and all else as written.
func (a *alphabet) appendSwapped(dst []byte, s *spelling, m meaning) []byte {
	end := len(s.text)
	if m.san.Promotion > rules.Pawn && !s.isUCI() {
		end = s.promotionAt
	}
	from := m.letter
	switch {
	case m.letter == 0:
	case m.san.Role != rules.Pawn:
		dst = append(dst, a.language.Letter(englishLetters[m.san.Role])...)
	default:
		// A pawn keeps its letter unless that is a piece here.
		if l, _ := a.lookUp(s.text[:m.letter]); l.role == rules.Pawn || m.san.Drop && !a.hasKnightP() {
			from = 0
		}
	}
	// "e.p." and a word for check have no files, and UCI is the same in every language.
	files := s.squaresEnd - from
	greek := a.writesGreekFiles && !s.isTwoSquares()
	for i, r := range string(s.text[from:end]) {
		switch {
		case greek && i < files && fileOf(r) != 0:
			r = 'α' + rune(fileOf(r)-1)
		case isGreekFile(r):
			r = 'a' + rune(fileOf(r)-1)
		case s.capitals && m.letter > 0 && r >= 'A' && r <= 'Z': // "FG5" would be read as a pawn's capture
			r = unicode.ToLower(r)
		}
		dst = utf8.AppendRune(dst, r)
	}
	if end < len(s.text) {
		dst = append(dst, a.language.Letter(englishLetters[m.san.Promotion])...)
		dst = append(dst, s.text[end+len(s.promotion):]...)
	}
	return dst
}
