package packed

import (
	"bytes"
	"strconv"
)

// A comment is stored as a template, with a hole for each clock and evaluation that is spelt in the usual way.
// The values go into lists of their own, each as the difference from one before it.

// The holes, and the end of a template. No comment has a byte below a space.
const (
	endOfTemplate = iota
	clockHole
	evalHole
)

const (
	clockCommand = "[%clk "
	evalCommand  = "[%eval "
	// mostValue keeps any difference within a stream's numbers.
	mostValue = 1 << 28
)

// valueWriter gathers the values of one game.
type valueWriter struct {
	tenths, centipawns []int
}

// appendTemplate takes the values out of a comment.
func (w *valueWriter) appendTemplate(dst, text []byte) []byte {
	for {
		start := bytes.IndexByte(text, '[')
		if start < 0 {
			return append(dst, text...)
		}
		hole, from, to := w.takeValue(text[start:])
		dst = append(dst, text[:start+from]...)
		if hole != 0 {
			dst = append(dst, hole)
		}
		text = text[start+to:]
	}
}

// takeValue looks at what follows a bracket. If it takes nothing, from and to are after the bracket.
func (w *valueWriter) takeValue(text []byte) (hole byte, from, to int) {
	const longest = 24
	var buffer [longest]byte
	to = bytes.IndexByte(text[:min(len(text), longest)], ']')
	switch {
	case to < 0:
	case bytes.HasPrefix(text, []byte(clockCommand)):
		written := text[len(clockCommand):to]
		if tenths := readClock(written); tenths < mostValue && bytes.Equal(appendClock(buffer[:0], tenths), written) {
			w.tenths = append(w.tenths, tenths)
			return clockHole, len(clockCommand), to
		}
	case bytes.HasPrefix(text, []byte(evalCommand)):
		written := text[len(evalCommand):to]
		if centipawns := readEval(written); max(centipawns, -centipawns) < mostValue && bytes.Equal(appendEval(buffer[:0], centipawns), written) {
			w.centipawns = append(w.centipawns, centipawns)
			return evalHole, len(evalCommand), to
		}
	}
	return 0, 1, 1
}

// readClock and readEval need only be right for the usual spelling, since their answer is spelt again and compared.

func readClock(text []byte) (tenths int) {
	whole, fraction, _ := bytes.Cut(text, []byte("."))
	seconds := 0
	for part := range bytes.SplitSeq(whole, []byte(":")) {
		seconds = min(60*seconds+readDigits(part), mostValue/10+1)
	}
	return 10*seconds + readDigits(fraction)%10
}

func readEval(text []byte) (centipawns int) {
	text, isNegative := bytes.CutPrefix(text, []byte("-"))
	whole, fraction, _ := bytes.Cut(text, []byte("."))
	centipawns = readDigits(fraction) % 100
	if len(fraction) == 1 {
		centipawns *= 10
	}
	centipawns += 100 * min(readDigits(whole), mostValue/100+1)
	if isNegative {
		return -centipawns
	}
	return centipawns
}

func readDigits(text []byte) (n int) {
	for _, c := range text[:min(len(text), 7)] {
		n = 10*n + int(c&15)
	}
	return n
}

// appendClock writes "0:04:55", or "0:04:55.3".
func appendClock(dst []byte, tenths int) []byte {
	t := uint32(tenths)
	hours, minutes, seconds, tenth := t/36000, t/600%60, t/10%60, t%10
	if hours > 9 {
		dst = strconv.AppendUint(dst, uint64(hours/10), 10)
	}
	dst = append(dst, digit(hours), ':', digit(minutes/10), digit(minutes), ':', digit(seconds/10), digit(seconds))
	if tenth != 0 {
		dst = append(dst, '.', digit(tenth))
	}
	return dst
}

// appendEval writes "-0.17", "0.2" or "3.0".
func appendEval(dst []byte, centipawns int) []byte {
	if centipawns < 0 {
		dst = append(dst, '-')
	}
	c := uint32(max(centipawns, -centipawns))
	dst = append(strconv.AppendUint(dst, uint64(c/100), 10), '.', digit(c/10))
	if c%10 != 0 {
		dst = append(dst, digit(c))
	}
	return dst
}

func digit(n uint32) byte { return '0' + byte(n%10) }

// clockModel predicts a clock from the one before last, which is most often the same player's.
type clockModel struct {
	// unit is in tenths of a second, and the others are in units.
	unit, increment  int
	beforeLast, last int
	hasSeenOne       bool
}

func (m *clockModel) predicted() int { return m.beforeLast + m.increment }

func (m *clockModel) see(clock int) {
	m.beforeLast, m.last = m.last, clock
	if !m.hasSeenOne {
		m.beforeLast, m.hasSeenOne = clock, true
	}
}

// appendClocks is told the increment in tenths. It is only a guess at what each move adds.
func (w *valueWriter) appendClocks(dst []byte, increment int) []byte {
	if len(w.tenths) == 0 {
		return dst
	}
	model, inTenths := clockModel{unit: 10}, 0
	for _, tenths := range w.tenths {
		if tenths%10 != 0 {
			model.unit, inTenths = 1, 1
		}
	}
	model.increment = min(increment, mostValue) / model.unit
	dst = appendNumber(dst, model.increment<<1|inTenths)
	for _, tenths := range w.tenths {
		dst = appendSigned(dst, model.predicted()-tenths/model.unit)
		model.see(tenths / model.unit)
	}
	return dst
}

func (w *valueWriter) appendEvals(dst []byte) []byte {
	last := 0
	for _, centipawns := range w.centipawns {
		dst = appendSigned(dst, centipawns-last)
		last = centipawns
	}
	return dst
}

// valueReader gives the values of one game.
type valueReader struct {
	clocks, evals reader
	model         clockModel
	centipawns    int
}

func (r *valueReader) reset(clocks, evals []byte) {
	*r = valueReader{clocks: reader{rest: clocks}, evals: reader{rest: evals}}
	if len(clocks) > 0 {
		head := r.clocks.number()
		r.model = clockModel{unit: [2]int{10, 1}[head&1], increment: head >> 1}
	}
}

// appendComment fills the holes of a template.
func (r *valueReader) appendComment(dst, template []byte) []byte {
	start := 0
	for i, c := range template {
		if c > evalHole {
			continue
		}
		dst = append(dst, template[start:i]...)
		start = i + 1
		if c == evalHole {
			r.centipawns += r.evals.signed()
			dst = appendEval(dst, r.centipawns)
			continue
		}
		clock := r.model.predicted() - r.clocks.signed()
		r.model.see(clock)
		dst = appendClock(dst, clock*r.model.unit)
	}
	return append(dst, template[start:]...)
}

func (r *valueReader) isBroken() bool { return r.clocks.isBroken || r.evals.isBroken }
