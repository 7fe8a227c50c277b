package judge

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pgntool/pgntool/rules"
)

// spelling is a written move taken apart, as far as that needs no language.
type spelling struct {
	text []byte
	// san has the target, the origin's rank and the mark of a capture or a drop, or castling or a null move.
	san rules.SAN
	// lead is what starts the move: a piece's letter, the origin's file, or both.
	lead []byte
	// promotion is text[promotionAt:][:len(promotion)].
	promotion   []byte
	promotionAt int
	squaresEnd  int  // where the marks and the promotion start
	capitals    bool // the target's file is a capital
}

// fileOf is a file's number from 1, or 0. Greek has files of its own, three have Cyrillic twins, and French bulletins print é and ç.
func fileOf(r rune) uint8 {
	r = unicode.ToLower(r)
	switch {
	case r >= 'a' && r <= 'h':
		return uint8(r-'a') + 1
	case r >= 'α' && r <= 'θ':
		return uint8(r-'α') + 1
	case r == 'а':
		return 1
	case r == 'с' || r == 'ç':
		return 3
	case r == 'е' || r == 'é':
		return 5
	}
	return 0
}

func isDash(r rune) bool { return r == '-' || r == '−' || r > 0xFF && unicode.Is(unicode.Pd, r) }

func isCaptureMark(r rune) bool {
	return r == 'x' || r == 'X' || r == ':' || r == '×' || r == 'х' || r == 'χ'
}

func isRank(c byte) bool { return c-'1' < 8 }

// isTrailingMark is what may follow the target besides a promotion's letter.
func isTrailingMark(r rune) bool {
	return r == '+' || r == '#' || r == '=' || r == ':' || r == '(' || r == ')' || r == '/' || r == '†' || r == '‡' || r == 'x' || unicode.IsSpace(r)
}

const longestMove = 48 // bytes

// splitMove reads a move backwards from its target square.
func splitMove(text []byte) (s spelling, ok bool) {
	s.text = text
	if len(text) > longestMove {
		return s, false
	}
	const accentLead = 0xCC // starts an accent that stands apart, after its letter
	if bytes.IndexByte(text, accentLead) >= 0 {
		text = norm.NFC.Bytes(text)
		s.text = text
	}
	s.san = specialMove(text)
	if s.san != (rules.SAN{}) {
		return s, true
	}
	end := len(text)
	for end > 0 && !isRank(text[end-1]) {
		end--
	}
	body := text[:max(end-1, 0)]
	if end > 0 {
		s.san.ToRank = text[end-1] - '0'
	} else { // two files alone, as in "ed"
		end = len(text)
		if i := bytes.IndexAny(text, "+#=( "); i >= 0 {
			end = i
		}
		body = bytes.TrimSuffix(text[:end], []byte(":"))
	}
	s.squaresEnd = end
	if !s.readTail(end) {
		return s, false
	}
	r, size := utf8.DecodeLastRune(body)
	s.san.ToFile = fileOf(r)
	s.capitals = unicode.IsUpper(r)
	body = body[:len(body)-size]
	r, size = utf8.DecodeLastRune(body)
	if r == '@' {
		return s, s.readDrop(body[:len(body)-size])
	}
	if isCaptureMark(r) || isDash(r) {
		s.san.Capture = s.san.Capture || !isDash(r)
		body = body[:len(body)-size]
		if len(body) == 0 && isDash(r) {
			return s, false
		}
	}
	if n := len(body); n > 0 && isRank(body[n-1]) {
		s.san.FromRank = body[n-1] - '0'
		body = body[:n-1]
	}
	s.lead = body
	if s.san.ToRank == 0 && (!s.couldBePawn() || s.leadFile() == 0) || s.san.FromRank != 0 && len(body) == 0 {
		return s, false
	}
	return s, s.san.ToFile != 0 && utf8.RuneCount(body) <= 13 && !bytes.ContainsFunc(body, isNoLetter)
}

// readDrop takes what stands before the "@", and reports whether the whole is a drop.
func (s *spelling) readDrop(letter []byte) bool {
	s.lead = letter
	s.san.Drop = s.san.ToFile != 0 && s.san.ToRank != 0 && len(s.promotion) == 0 && !bytes.ContainsFunc(letter, isNoLetter)
	return s.san.Drop
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) && !isFigurine(r) }

// readTail finds the promotion's letter among the marks that start at an index.
func (s *spelling) readTail(at int) bool {
	tail := bytes.TrimLeftFunc(s.text[at:], isTrailingMark)
	s.promotionAt = len(s.text) - len(tail)
	tail = bytes.TrimRightFunc(tail, func(r rune) bool { return isTrailingMark(r) || r == '.' })
	switch string(tail) {
	case "ep", "e.p", "e. p", "EP":
		s.san.Capture = true
		return true
	case "ch", "mate", "mat", "matt":
		tail = nil
	}
	s.promotion = tail
	s.san.Capture = bytes.IndexByte(s.text[at:], ':') >= 0
	return !bytes.ContainsFunc(tail, isNoLetter)
}

// specialMove reads castling and null moves.
func specialMove(text []byte) rules.SAN {
	rings, dashes := 0, 0
	text = bytes.TrimRight(text, "+# ")
	if string(text) == "Z0" || string(text) == "0000" || string(text) == "<>" {
		return rules.SAN{Null: true}
	}
	for _, r := range string(text) {
		switch {
		case r == 'O' || r == 'o' || r == '0' || r == 'О' || r == 'о' || r == 'Ο':
			rings++
		case isDash(r):
			dashes++
		default:
			return rules.SAN{}
		}
	}
	switch {
	case rings == 0:
		return rules.SAN{Null: dashes == 2 || dashes == 3}
	case dashes != 0 && dashes != rings-1:
	case rings == 2:
		return rules.SAN{Castle: rules.Kingside}
	case rings == 3:
		return rules.SAN{Castle: rules.Queenside}
	}
	return rules.SAN{}
}

// fileIn is the file that text names, or 0. A capital names one only in a move that is all capitals.
func (s *spelling) fileIn(text []byte) uint8 {
	r, size := utf8.DecodeRune(text)
	if size != len(text) || unicode.IsUpper(r) && !s.capitals {
		return 0
	}
	return fileOf(r)
}

func (s *spelling) leadFile() uint8 { return s.fileIn(s.lead) }

// couldBePawn reports whether the move has the shape of a pawn's move, or of UCI.
func (s *spelling) couldBePawn() bool {
	from, to := s.leadFile(), s.san.ToFile
	return len(s.lead) == 0 || from != 0 && !s.san.Drop && (s.san.FromRank != 0 || from == to+1 || from+1 == to)
}

// isTwoSquares reports whether the move starts as "e2e4" does.
func (s *spelling) isTwoSquares() bool {
	return s.leadFile() != 0 && s.san.FromRank != 0 && s.squaresEnd == len("e2e4")
}

// isUCI reports whether the move is two squares with a small promotion letter, which is English everywhere.
func (s *spelling) isUCI() bool {
	return s.isTwoSquares() && s.promotionAt == 4 && len(s.promotion) == 1 && bytes.ContainsAny(s.promotion, "nbrqk")
}
