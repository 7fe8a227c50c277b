package stats

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/gameid"
)

// Example is a game behind a row of a [Tree]. Rows share it, so it must not be changed.
// A value that the game lacks is empty.
type Example struct {
	// ID is [gameid.Of] the game, in hex.
	ID       string `json:"game_id"`
	White    string `json:"white,omitempty"`
	Black    string `json:"black,omitempty"`
	WhiteElo int32  `json:"white_elo,omitempty"`
	BlackElo int32  `json:"black_elo,omitempty"`
	Result   string `json:"result"`
	// Date is as much of "2024-06-30" as is known.
	Date  string `json:"date,omitempty"`
	Event string `json:"event,omitempty"`
	// URL is the game's web address, from its Link, GameURL or Site tag.
	URL string `json:"url,omitempty"`
	// Record is nil unless [Tree.KeepRecords] asked for it.
	Record *Record `json:"record,omitempty"`
}

// NewExample describes an accepted game, with its record.
func NewExample(g *replay.Game) *Example {
	c := candidate{isWanted: true, needsRecord: true}
	c.reset(g)
	return c.describe()
}

// Compare orders games as examples: the highest sum of ratings first, then the latest, then by ID.
func (e *Example) Compare(other *Example) int {
	if order := cmp.Compare(other.rating(), e.rating()); order != 0 {
		return order
	}
	if order := cmp.Or(strings.Compare(other.Date, e.Date), strings.Compare(e.ID, other.ID)); order != 0 {
		return order
	}
	// These are copies of one game. The choice between them must not depend on which came first.
	if (e.Record == nil) != (other.Record == nil) {
		return e.Record.compare(other.Record)
	}
	return cmp.Or(
		strings.Compare(other.URL, e.URL), strings.Compare(other.Event, e.Event), strings.Compare(other.Result, e.Result),
		strings.Compare(other.White, e.White), strings.Compare(other.Black, e.Black), cmp.Compare(other.WhiteElo, e.WhiteElo),
		e.Record.compare(other.Record),
	)
}

func (e *Example) rating() int { return int(e.WhiteElo) + int(e.BlackElo) }

// examples is a row's best games in order, and then nil. It is an array so that rows stay comparable.
type examples [3]*Example

func (list *examples) all(yield func(*Example) bool) {
	for _, e := range list {
		if e == nil || !yield(e) {
			return
		}
	}
}

// insert keeps only the better of two copies of a game.
func (list *examples) insert(added *Example) {
	id := added.ID
	for i, held := range list {
		if held == nil || added.Compare(held) < 0 {
			list[i], added = added, held
		}
		if held == nil || held.ID == id {
			return
		}
	}
}

func (list *examples) merge(more *examples) {
	for added := range more.all {
		list.insert(added)
	}
}

// candidate is the game that a tree is adding. Most games become no example, so each
// thing about it is worked out only once a comparison needs it.
type candidate struct {
	isWanted, needsRecord bool

	game         *replay.Game
	white, black int
	// id and date are empty until ranked.
	id, date []byte
	example  *Example
	text     []byte
}

func (c *candidate) reset(g *replay.Game) {
	if !c.isWanted {
		return
	}
	c.game = g
	c.white, c.black = tag.Ratings(&g.Game)
	c.id = c.id[:0]
	c.example = nil
}

func (c *candidate) offerTo(list *examples) {
	worst := list[len(list)-1]
	if worst != nil && c.losesTo(worst) {
		return
	}
	if c.example == nil {
		c.example = c.describe()
	}
	list.insert(c.example)
}

func (c *candidate) losesTo(held *Example) bool {
	if rating := c.white + c.black; rating != held.rating() {
		return rating < held.rating()
	}
	c.rank()
	if string(c.date) != held.Date {
		return string(c.date) < held.Date
	}
	return string(c.id) > held.ID
}

func (c *candidate) rank() {
	if len(c.id) > 0 {
		return
	}
	c.id = gameid.Of(c.game).Append(c.id)
	c.date = c.date[:0]
	date := tag.DateOf(c.game)
	if date.Year == 0 {
		return
	}
	c.date = strconv.AppendInt(c.date, int64(date.Year), 10)
	for _, part := range [...]int{date.Month, date.Day} {
		if part == 0 {
			return
		}
		c.date = append(c.date, '-', '0'+byte(part/10), '0'+byte(part%10))
	}
}

func (c *candidate) describe() *Example {
	c.rank()
	g := c.game
	e := &Example{WhiteElo: int32(c.white), BlackElo: int32(c.black), Result: g.Result.String()}
	// One string holds all the text, which saves five allocations a game.
	fields := [...]*string{&e.ID, &e.Date, &e.White, &e.Black, &e.Event, &e.URL}
	values := [...][]byte{c.id, c.date, knownTag(g, "White"), knownTag(g, "Black"), knownTag(g, "Event"), webAddress(g)}
	c.text = c.text[:0]
	for _, value := range values {
		c.text = append(c.text, value...)
	}
	text := string(c.text)
	for i, value := range values {
		*fields[i] = text[:len(value)]
		text = text[len(value):]
	}
	if c.needsRecord {
		e.Record, c.text = recordOf(g, c.text)
	}
	return e
}

func knownTag(g *replay.Game, name string) []byte {
	value := bytes.TrimSpace(g.Tag(name))
	if tag.IsBlank(value) {
		return nil
	}
	return value
}

// webAddress needs a path, since a site's front page is not the game.
func webAddress(g *replay.Game) []byte {
	for _, name := range [...]string{"Link", "GameURL", "Site"} {
		address := bytes.TrimSpace(g.Tag(name))
		scheme, rest, _ := bytes.Cut(address, []byte("://"))
		_, path, _ := bytes.Cut(rest, []byte("/"))
		if len(path) > 0 && (string(scheme) == "https" || string(scheme) == "http") {
			return address
		}
	}
	return nil
}
