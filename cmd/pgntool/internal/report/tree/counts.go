package tree

import "github.com/pgntool/pgntool/stats"

// mostListed is how many games a tree lists one by one. A larger one has only the examples of its rows.
const mostListed = 10_000

// counts is what a worker, or a sum of reports, has gathered.
type counts struct {
	all *stats.Tree
	// byColour has the games in which the player of --player has White, and Black. It is nil if they are not told apart.
	byColour []*stats.Tree
	// games is of use only if it has every game of all.
	games []*stats.Example
}

func (c *counts) merge(other *counts) {
	c.all.Merge(other.all)
	for side, t := range c.byColour {
		t.Merge(other.byColour[side])
	}
	c.list(other.games)
}

func (c *counts) reset() {
	c.all.Reset()
	for _, t := range c.byColour {
		t.Reset()
	}
	c.games = nil
}

// list takes games that were just counted.
func (c *counts) list(games []*stats.Example) {
	c.games = append(c.games, games...)
	if c.all.Games() > mostListed {
		c.games = nil
	}
}
