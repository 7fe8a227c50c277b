package packed

import (
	"encoding/binary"
	"fmt"
	"sync"

	"github.com/pgntool/pgntool/rules"
)

// A line of moves is narrow, with the one byte of a [rules.Lineup] for each, or else wide, with the two of a [rules.MoveCode].

// line is moves as they are stored.
type line struct {
	codes  []byte
	isWide bool
}

// encodeLine writes the codes into a buffer. It also returns [piecesOn] the last board.
func encodeLine(buffer []byte, start *rules.Position, moves []rules.Move) (_ line, pieces byte, _ error) {
	var lineup rules.Lineup
	if setLineup(&lineup, start) {
		if codes, fits := lineup.AppendCodes(buffer[:0], moves); fits {
			return line{codes: codes}, byte(lineup.Pieces()), nil
		}
	}
	codes, board := buffer[:0], *start
	for _, m := range moves {
		if !board.IsLegal(m) {
			return line{}, 0, fmt.Errorf("%v: %w", m, rules.ErrIllegal)
		}
		board.Play(m)
		codes = binary.LittleEndian.AppendUint16(codes, uint16(m.Code()))
	}
	return line{codes, true}, piecesOn(&board), nil
}

// piecesOn is 0 in a variant, where an earlier board may have had fewer.
func piecesOn(p *rules.Position) byte {
	if !p.Variant().IsOrdinary() {
		return 0
	}
	return byte(p.Occupied().Count())
}

func setLineup(l *rules.Lineup, p *rules.Position) (fits bool) {
	if *p == rules.Start() {
		*l = *usualLineup()
		return true
	}
	return p.Variant().IsOrdinary() && l.Set(p)
}

var usualLineup = sync.OnceValue(func() *rules.Lineup {
	lineup := new(rules.Lineup)
	lineup.Set(new(rules.Start()))
	return lineup
})

func (l line) plies() int {
	if l.isWide {
		return len(l.codes) / 2
	}
	return len(l.codes)
}

func (l line) appendTo(dst []byte) []byte {
	head := len(l.codes) << 1
	if l.isWide {
		head++
	}
	return append(appendNumber(dst, head), l.codes...)
}

func (r *reader) line() line {
	head := r.number()
	return line{r.take(head >> 1), head&1 == 1}
}

// play appends the moves, and moves the board to their end.
func (l line) play(dst []rules.Move, board *rules.Position) (_ []rules.Move, ok bool) {
	if l.isWide {
		return l.playWide(dst, board)
	}
	var lineup rules.Lineup
	if !setLineup(&lineup, board) {
		return dst, false
	}
	earlier := len(dst)
	dst, ok = lineup.Play(dst, l.codes)
	if ok {
		lineup.Finish(board, dst[earlier:])
	}
	return dst, ok
}

func (l line) playWide(dst []rules.Move, board *rules.Position) (_ []rules.Move, ok bool) {
	codes := l.codes
	for ; len(codes) >= 2; codes = codes[2:] {
		m, isLegal := board.MoveOf(rules.MoveCode(binary.LittleEndian.Uint16(codes)))
		if !isLegal {
			return dst, false
		}
		board.Play(m)
		dst = append(dst, m)
	}
	return dst, len(codes) == 0
}
