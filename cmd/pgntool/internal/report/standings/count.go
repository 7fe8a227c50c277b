package standings

import (
	"bytes"
	"context"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// Count ranks the players of a job's games in each group. It also gives what the user should know about the figures, in sentences.
// It takes the games in input order, which tells the pairs of a match apart where their rounds do not.
func Count(ctx context.Context, j *job.Job, groups grouping.Grouping, options Options) (_ report.Report, remarks []string, _ error) {
	c := &counter{options: options, byKey: map[string]*tournament{}}
	work := job.Work[cards]{
		NewWorker: func() job.Worker[cards] {
			group := groups.NewWorker(j)
			return job.Worker[cards]{Add: func(g *batch.Game, out *cards) error {
				out.add(&g.Game, group())
				return nil
			}}
		},
		Collect: c.collect,
	}
	Kind.Prepare(j)
	if err := job.Run(ctx, j, work); err != nil {
		return nil, nil, err
	}
	made := c.total()
	if err := made.checkTested(options.Tested); err != nil {
		return nil, nil, err
	}
	Kind.SetHeader(made, j)
	return made, made.remarks(options), nil
}

// card is what standings need to know of a game. A name is nil where there is no player.
type card struct {
	group        [][]byte
	event, round []byte
	names        [2][]byte
	ratings      [2]int
	start        rules.Key
	result       pgn.Result
	use          use
	hasMoves     bool
}

// cards is a batch. It owns the text of its cards.
type cards struct {
	list   []card
	values [][]byte
	text   []byte
}

func (b *cards) add(g *replay.Game, group [][]byte) {
	start := g.Board()
	c := card{
		event:    b.keep(g.Tag("Event")),
		round:    b.keep(g.Tag("Round")),
		names:    [2][]byte{b.keep(playerIn(g, "White")), b.keep(playerIn(g, "Black"))},
		start:    start.Key(),
		result:   g.Result,
		hasMoves: len(g.Moves) > 0,
	}
	c.use = useOf(g, c.names[rules.White], c.names[rules.Black])
	if c.use != forfeited {
		c.ratings[rules.White], c.ratings[rules.Black] = tag.Ratings(g)
	}
	for _, value := range group {
		b.values = append(b.values, b.keep(value))
	}
	c.group = b.values[len(b.values)-len(group):]
	b.list = append(b.list, c)
}

func (b *cards) keep(text []byte) []byte {
	if len(text) == 0 {
		return nil
	}
	b.text = append(b.text, text...)
	return b.text[len(b.text)-len(text):]
}

// playerIn is the name in a tag, or nil. Pairing programs write a free round as a game against "bye", but a Bye who moves is a player.
func playerIn(g *replay.Game, tagName string) []byte {
	name := g.Tag(tagName)
	if tag.IsBlankOrDash(name) || len(g.Moves) == 0 && isBye(name) {
		return nil
	}
	return name
}

func isBye(name []byte) bool {
	return slices.ContainsFunc([]string{"bye", "spielfrei"}, func(word string) bool { return bytes.EqualFold(name, []byte(word)) })
}

// counter takes the cards in input order.
type counter struct {
	options     Options
	tournaments []*tournament
	byKey       map[string]*tournament
	key         grouping.Key
	unused      unusedGames
}

func (c *counter) collect(b *cards) error {
	for i := range b.list {
		game := &b.list[i]
		if game.use != rated {
			c.unused[game.use].add(game.named)
		}
		if game.use.scores() {
			c.tournamentOf(game).add(game)
		}
	}
	*b = cards{b.list[:0], b.values[:0], b.text[:0]}
	return nil
}

func (c *counter) tournamentOf(game *card) *tournament {
	c.key = c.key[:0]
	for _, value := range game.group {
		c.key = c.key.With(value, true)
	}
	t := c.byKey[string(c.key)]
	if t == nil {
		t = newTournament(game, c.options.ForPage)
		c.byKey[string(c.key)] = t
		c.tournaments = append(c.tournaments, t)
	}
	return t
}

func (c *card) groupOf() stats.Group {
	values := make([]string, len(c.group))
	for i, value := range c.group {
		values[i] = string(value)
	}
	return stats.NewGroup(values...)
}

func (c *counter) total() *standings {
	s := &standings{unused: c.unused}
	sortByTexts(c.tournaments, func(t *tournament) []string { return t.group.Values() })
	for _, t := range c.tournaments {
		if t.hasForfeits && !t.hasMoves {
			t.forgetRatedGames()
			s.hasBareResults = true
		}
		r := t.rank()
		if len(r.rows) == 2 {
			r.match = t.duel.match(t, r, c.options, &s.unused[halfAPair])
		}
		s.rankings = append(s.rankings, r)
		*t = tournament{} // its memory is free for the next
	}
	return s
}
