package tag

import (
	"bytes"
	"time"

	"github.com/pgntool/pgntool/pgn/internal/lex"
	"github.com/pgntool/pgntool/pgn/producer"
)

// TimeControlKind tells how much a TimeControl tag says.
type TimeControlKind uint8

// The kinds.
const (
	NoTimeControl         TimeControlKind = iota // the tag is missing, empty or "?"
	UnreadableTimeControl                        // it has some other text that cannot be read
	Untimed                                      // the game had no clock
	Timed
)

// TimeControl is the first period of a game's time control.
type TimeControl struct {
	Kind TimeControlKind
	// Base and Increment are 0 unless the kind is Timed. A delay counts as an increment.
	Base, Increment time.Duration
	// PerMove is set if Base is given for each move, as in "1 min/move" and "1/86400".
	PerMove bool
	// NeedsMoves is set if the game's comments may yet change the reading, as a clock can tell
	// the unit of "90+30". A filter that sees only the tags should let such a game pass, and
	// ask again when the moves have been read.
	NeedsMoves bool

	// written is the base as a number of seconds, while its unit is open.
	written time.Duration
}

func timed(base, increment time.Duration) TimeControl {
	return TimeControl{Kind: Timed, Base: base, Increment: increment}
}

// TimeControlOf reads the TimeControl tag, in the standard's form or in words.
func TimeControlOf(tags Set) TimeControl {
	control, bare := parseTimeControl(tags.Tag("TimeControl"))
	if control.Kind != Untimed && (!bare || !isSmall(control.Base)) {
		return control
	}
	return control.writtenBy(producer.Of(tags))
}

// ParseTimeControl is [TimeControlOf] for a value alone, whose game is not at hand.
func ParseTimeControl(text []byte) TimeControl {
	return TimeControlOf(loneValue(text))
}

// loneValue is a game that has only a TimeControl tag.
type loneValue []byte

func (v loneValue) Tag(name string) []byte {
	if name == "TimeControl" {
		return v
	}
	return nil
}

// writtenBy reads a game without a clock, or a small base without a unit.
func (control TimeControl) writtenBy(p *producer.Producer) TimeControl {
	switch {
	case control.Kind == Untimed && p.Has(producer.Engines):
		return TimeControl{}
	case control.Kind == Untimed:
		control.NeedsMoves = p.MayBeAnyProgram()
	case !p.Has(producer.Seconds) || p.Has(producer.Relays):
		control.NeedsMoves = true
		control.written = control.Base
		// Nobody plays 90 seconds with 30 more for each move, but organisers type "90+30".
		if p == producer.Unknown && 5*control.Increment >= control.Base {
			control.Base *= 60
		}
	}
	return control
}

// WithFirstClock is the reading that the first time left in the game bears out. A long time proves minutes.
// A short one proves seconds only at a side's first move. It leaves NeedsMoves set if the clock proves nothing.
func (control TimeControl) WithFirstClock(left time.Duration, isFirstMove bool) TimeControl {
	// The bounds leave room for a late start, and for time that an opponent gave.
	base := left - 2*control.Increment
	switch {
	case control.written == 0, left == 0, base > 120*control.written:
	case base > 10*control.written:
		return control.withBase(60 * control.written)
	case isFirstMove:
		return control.withBase(control.written)
	}
	return control
}

// Settled is the final reading, once it is known whether engines wrote the game's comments.
// They count in seconds, and without a clock they play at no speed.
func (control TimeControl) Settled(byEngines func() bool) TimeControl {
	switch {
	case !control.NeedsMoves:
	case control.Kind == Untimed && byEngines():
		return TimeControl{}
	case control.Base != control.written && byEngines():
		return control.withBase(control.written)
	}
	return control.withBase(control.Base)
}

func (control TimeControl) withBase(base time.Duration) TimeControl {
	return TimeControl{Kind: control.Kind, Base: base, Increment: control.Increment, PerMove: control.PerMove}
}

// isSmall reports whether a base could be a number of minutes.
func isSmall(base time.Duration) bool {
	const mostMinutes = 180
	return base > 0 && base <= mostMinutes*time.Second && base%time.Second == 0
}

// parseTimeControl also reports whether the base is a bare number, which it takes for seconds.
func parseTimeControl(text []byte) (control TimeControl, bare bool) {
	base, increment, usual := parseUsual(text)
	if usual {
		return timed(time.Duration(base)*time.Second, time.Duration(increment)*time.Second), true
	}
	text = bytes.TrimSpace(text)
	switch {
	case IsBlank(text):
		return TimeControl{}, false
	case string(text) == "-":
		return TimeControl{Kind: Untimed}, false
	}
	control, bare = parseStandard(text)
	if control.Kind != Timed {
		control, bare = parseWords(text)
	}
	// No time at all is how Chess.com and FICS write no clock.
	if control.Kind == Timed && control.Base+control.Increment == 0 {
		control = TimeControl{Kind: Untimed}
	}
	return control, bare
}

// parseUsual is the quick way for the tags of nearly all games: "180+2" and "600".
func parseUsual(text []byte) (base, increment int, ok bool) {
	if len(text) > len("10800+180") {
		return 0, 0, false
	}
	i := 0
	for ; i < len(text) && lex.IsDigit(text[i]); i++ {
		base = base*10 + int(text[i]-'0')
	}
	if i+1 < len(text) && text[i] == '+' {
		for i++; i < len(text) && lex.IsDigit(text[i]); i++ {
			increment = increment*10 + int(text[i]-'0')
		}
	}
	return base, increment, i == len(text) && base > 0
}

// parseStandard reads "300", "180+2", "*60" and "40/7200:3600", and "1:30:00+30" besides.
func parseStandard(text []byte) (control TimeControl, bare bool) {
	period, later, _ := bytes.Cut(text, []byte(":"))
	_, startsWithNumber := number(period)
	nextDigits, _ := lex.CutWhile(later, lex.IsDigit)
	isClock := startsWithNumber && len(nextDigits) == 2
	perMove := false
	if isClock {
		period = text
	} else if moves, rest, found := bytes.Cut(period, []byte("/")); found {
		count, ok := number(moves)
		if !ok {
			return TimeControl{}, false
		}
		perMove = count == 1
		period = rest
	}
	first, second, hasIncrement := bytes.Cut(bytes.TrimPrefix(period, []byte("*")), []byte("+"))
	base, ok := duration(first, time.Second)
	if isClock {
		base, ok = parseHours(first)
	}
	increment, incrementOK := duration(second, time.Second)
	if !ok || hasIncrement && !incrementOK {
		return TimeControl{}, false
	}
	if !hasIncrement && !isClock {
		increment = incrementAfterColon(later, base)
	}
	control = timed(base, increment)
	control.PerMove = perMove
	return control, !isClock
}

// incrementAfterColon knows the 0.6 of "40/120:0.6", which is too short to be a further period.
func incrementAfterColon(text []byte, base time.Duration) time.Duration {
	more, ok := duration(text, time.Second)
	if ok && (more%time.Second != 0 || more <= min(time.Minute, base/20)) {
		return more
	}
	return 0
}

// parseHours reads "1:30:00". It needs all three parts, since "1:30" may be hours or minutes.
func parseHours(text []byte) (total time.Duration, ok bool) {
	for _, unit := range [...]time.Duration{time.Hour, time.Minute, time.Second} {
		part, rest, _ := bytes.Cut(text, []byte(":"))
		more, ok := duration(part, unit)
		if !ok {
			return 0, false
		}
		total += more
		text = rest
	}
	return total, total > 0 && len(text) == 0
}
