package rules

import (
	"bytes"
	"errors"
	"fmt"
)

// In Three-check a side also wins by giving its third check, which any piece can do.

const checksToWin = 3

// checkCount is the checks that each side has given, in four bits each.
type checkCount uint8

func (n checkCount) of(c Color) int      { return int(n >> (4 * (c & 1)) & 15) }
func (n *checkCount) add(c Color)        { *n += 1 << (4 * (c & 1)) }
func (n checkCount) swapped() checkCount { return n>>4 | n<<4 }

func (n checkCount) verdict() verdict {
	for c := range Color(2) {
		if n.of(c) >= checksToWin {
			return winFor(c)
		}
	}
	return playOn
}

// append appends the field of a FEN, which has the checks that remain.
func (n checkCount) append(dst []byte) []byte {
	return append(dst, ' ', '0'+checksToWin-byte(n.of(White)), '+', '0'+checksToWin-byte(n.of(Black)))
}

// IsCheckCount reports whether a field of a FEN is like "3+3" or "+0+0".
func IsCheckCount(field []byte) bool {
	field = bytes.TrimPrefix(field, []byte("+"))
	return len(field) == len("3+3") && field[0]-'0' < 10 && field[1] == '+' && field[2]-'0' < 10
}

// readChecks reads a field of a FEN, if there is one. Lichess counts the checks that were given, and others those that remain.
func (p *Position) readChecks(field []byte) error {
	if field == nil {
		return nil
	}
	if p.variant != ThreeCheck {
		return errors.New("it counts checks, and the variant is not Three-check")
	}
	counts, areGiven := bytes.CutPrefix(field, []byte("+"))
	white, black := counts[0]-'0', counts[2]-'0'
	if !areGiven {
		white, black = checksToWin-white, checksToWin-black
	}
	if max(white, black) > checksToWin || min(white, black) == checksToWin {
		return fmt.Errorf("%q is no count of checks in Three-check", string(field))
	}
	p.given = checkCount(white | black<<4)
	return nil
}
