package standings

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// use is what the figures can make of a game.
type use uint8

const (
	unfinished use = iota
	withoutPlayers
	againstOneself
	// From here on, games score.
	withoutOpponent
	forfeited
	halfAPair
	rated
)

func (u use) scores() bool { return u >= withoutOpponent }

// reasons has each use's name in JSON, and a sentence about its games.
var reasons = [rated]struct{ name, sentence string }{
	unfinished:      {"unfinished", "Not counted: %s without a result"},
	withoutPlayers:  {"no-players", "Not counted: %s without names"},
	againstOneself:  {"same-player", "Not counted: %s with one name on both sides"},
	withoutOpponent: {"no-opponent", "Scored but not rated: %s without an opponent"},
	forfeited:       {"forfeit", "Scored but not rated: %s decided by forfeit"},
	halfAPair:       {"half-pair", "Not in the figures of the match: %s without the other half of a pair"},
}

func useOf(g *replay.Game, white, black []byte) use {
	switch {
	case g.Result == pgn.Unfinished:
		return unfinished
	case white == nil && black == nil:
		return withoutPlayers
	case bytes.Equal(white, black):
		return againstOneself
	case white == nil || black == nil:
		return withoutOpponent
	case stats.IsForfeit(g):
		return forfeited
	}
	return rated
}

// unusedGames has the games that some figure leaves out, by the reason.
type unusedGames [rated]unused

// unused counts games, and names the first of them.
type unused struct {
	Reason string      `json:"reason"`
	Games  int64       `json:"games"`
	First  []namedGame `json:"first"`
}

// namedGame has nil for what is not known.
type namedGame struct {
	Group string  `json:"group,omitempty"`
	Round *string `json:"round"`
	White *string `json:"white"`
	Black *string `json:"black"`
}

func (u *unused) add(name func() namedGame) {
	const mostNamed = 100
	u.Games++
	if len(u.First) < mostNamed {
		u.First = append(u.First, name())
	}
}

func (c *card) named() namedGame {
	return namedGame{c.groupOf().String(), known(string(c.round)), known(string(c.names[0])), known(string(c.names[1]))}
}

func known(text string) *string {
	if tag.IsBlankOrDash([]byte(text)) {
		return nil
	}
	return &text
}

func (g namedGame) String() string {
	unknown := new(tag.Unknown)
	text := shortened(*cmp.Or(g.White, unknown)) + " – " + shortened(*cmp.Or(g.Black, unknown))
	if g.Round != nil {
		text += " in round " + shortened(*g.Round)
	}
	if g.Group != "" {
		text += " of " + shortened(g.Group)
	}
	return text
}

// shortened keeps a runaway tag from filling a screen, or a page that repeats it.
func shortened(text string) string {
	const mostColumns, mostBytes = 80, 400
	head := console.Head(strings.ToValidUTF8(text[:min(len(text), mostBytes)], ""), mostColumns)
	if len(head) < len(text) {
		return head + "…"
	}
	return text
}

// sentences has one for each reason that has games.
func (all *unusedGames) sentences() (sentences []string) {
	const mostShown = 3
	for reason, u := range all {
		if u.Games == 0 {
			continue
		}
		var names []string
		for _, game := range u.First[:min(len(u.First), mostShown)] {
			names = append(names, game.String())
		}
		if u.Games > mostShown {
			names = append(names, "and "+render.Grouped(u.Games-mostShown)+" more")
		}
		sentence := fmt.Sprintf(reasons[reason].sentence, render.Counted(u.Games, "game"))
		sentences = append(sentences, sentence+" ("+strings.Join(names, "; ")+").")
	}
	return sentences
}
