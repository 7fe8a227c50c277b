// Package producer has the one table of the sites and programs that write PGN: how the games
// of each are recognised, and what their values mean. Packages tag and comment read by it.
package producer

import "strings"

// Producer is a site or a program. The zero Producer is one of which nothing is known.
type Producer struct {
	Name   string
	Habits Habits
	// Forms are what it writes at the start of a comment, and are read in any game. OwnForms could be
	// prose, and are read only in its own. A space stands for any white space, and a name for a value:
	//
	//	<pawns>         a score from the mover's view: "+0.31", or "-M6" for a mate in plies
	//	<signed>        the same, where only a plus sign shows that the view is the mover's
	//	<centipawns>    a score from the mover's view: "31", or "-M3" for a mate in moves
	//	<depth>         the depth of the search
	//	<seconds>       the time spent
	//	<milliseconds>  the same
	//	<nodes>         the positions searched
	//	<count>, <word>, <moves>, <rest>  a number, a word, a line of play or all that follows, which is passed over
	//
	// Pairs such as "tl=9.5s" and a verdict such as "White mates" may follow any form.
	Forms, OwnForms []string

	signs []sign
}

// BookForm is the comment on a move from the opening book of a match.
const BookForm = "book"

// Habits is a set of the ways in which a producer departs from what a value usually means.
type Habits uint16

// The habits.
const (
	// Seconds is the unit of a TimeControl that has none.
	Seconds Habits = 1 << iota
	// Relays is set if it also shows games whose organiser types the tags.
	Relays
	// Engines play its games, so one without a clock has no speed.
	Engines
	// EngineCommands is set if [%eval] and [%emt] are the moving engine's: its own view, from before its move.
	EngineCommands
	// VagueMates is set if it is not known what the number of a mate counts.
	VagueMates
	// Berserks is set if a player may give up the increment, and half the base with it.
	Berserks
	// NoLastIncrement is set if a move that ends the game earns none.
	NoLastIncrement
	// FalseDailyClocks is set if the [%clk] of some of its daily games is not the time left.
	FalseDailyClocks
	// StatesCauses is set if a closing comment adds nothing to its Termination tag.
	StatesCauses
	// SavedByClients is set if its users' own programs write its games.
	SavedByClients
)

// Has reports whether the producer has a habit.
func (p *Producer) Has(habit Habits) bool { return p.Habits&habit != 0 }

// MayBeAnyProgram reports whether only a game's comments can show what kind of program wrote them.
func (p *Producer) MayBeAnyProgram() bool { return p == Unknown || p.Has(SavedByClients) }

// Tags is the tags of one game.
type Tags interface {
	Tag(name string) []byte
}

// Unknown is the producer of a game that has no sign.
var Unknown = new(Producer)

// Of recognises a game's producer, or else is [Unknown].
func Of(tags Tags) *Producer {
	for i := range All {
		for _, s := range All[i].signs {
			if s.isIn(tags) {
				return &All[i]
			}
		}
	}
	return Unknown
}

// A sign is tags that a game must all have. In a pattern, ? is any byte, * at an end is any text,
// and letter case does not count.
type sign []struct{ name, pattern string }

func (s sign) isIn(tags Tags) bool {
	for _, wanted := range s {
		if !matches(tags.Tag(wanted.name), wanted.pattern) {
			return false
		}
	}
	return true
}

func matches(value []byte, pattern string) bool {
	pattern, isOpenAtEnd := strings.CutSuffix(pattern, "*")
	pattern, isOpenAtStart := strings.CutPrefix(pattern, "*")
	// The pattern may start anywhere from first to last.
	first, last := 0, len(value)-len(pattern)
	if !isOpenAtEnd {
		first = max(last, 0)
	}
	if !isOpenAtStart {
		last = min(last, 0)
	}
	for start := first; start <= last; start++ {
		if startsWith(value[start:], pattern) {
			return true
		}
	}
	return false
}

func startsWith(value []byte, pattern string) bool {
	for i, c := range value[:len(pattern)] {
		if pattern[i] != c && pattern[i] != '?' && lower(pattern[i]) != lower(c) {
			return false
		}
	}
	return true
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
