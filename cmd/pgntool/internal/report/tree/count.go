package tree

import (
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// workerRows is how many rows a worker gathers before it empties them into the total.
const workerRows = 20_000

// Plan says what a tree counts.
type Plan struct {
	Root Root
	// The games that reach the root are followed for Depth plies. The count fails past MostRows.
	Depth, MostRows int
	// Format is what the tree will be written as. Only what that shows is kept.
	Format string
	// StaysSmall keeps JSON to the size of its table, by naming only the examples of its rows.
	StaysSmall bool
	// Selection tells the colour of the player whom --player names.
	Selection *query.Selection
}

// servesPage is true of JSON too, since merge can make a page of it.
func (p *Plan) servesPage() bool { return p.Format == "html" || p.Format == "json" }

func (p *Plan) newTree() *stats.Tree {
	t := stats.NewTree(p.Root.Position, p.Depth)
	if p.servesPage() {
		t.KeepRecords()
	} else if p.Format == "csv" {
		t.KeepExamples()
	}
	return t
}

func (p *Plan) newCounts() counts {
	c := counts{all: p.newTree()}
	if p.servesPage() && len(p.Selection.Options["player"]) > 0 {
		c.byColour = []*stats.Tree{rules.White: p.newTree(), rules.Black: p.newTree()}
	}
	return c
}

// counter counts a tree on several workers. They empty their counts into one,
// so that memory and the limit on rows do not depend on their number.
type counter struct {
	Plan
	workers []*counts
	// listed is how many games all workers have listed. They stop once there are too many.
	listed atomic.Int64

	mutex sync.Mutex
	total counts
}

// NewCounter counts a tree.
func NewCounter(plan Plan) report.Counter { return &counter{Plan: plan, total: plan.newCounts()} }

func (c *counter) NewWorker() func(*replay.Game) error {
	w := new(c.newCounts())
	c.workers = append(c.workers, w)
	sought := c.Selection.NewPlayers()
	servesPage := c.servesPage()
	return func(g *replay.Game) error {
		before := w.all.Games()
		w.all.Add(g)
		if servesPage && w.all.Games() > before {
			c.addForPage(w, g, sought)
		}
		if w.all.Len() > min(workerRows, c.MostRows) {
			return c.empty(w)
		}
		return nil
	}
}

// addForPage takes a game that reaches the root. One in which both players match has no colour.
func (c *counter) addForPage(w *counts, g *replay.Game, sought *query.Players) {
	if !c.StaysSmall && c.listed.Load() <= mostListed {
		c.listed.Add(1)
		w.games = append(w.games, stats.NewExample(g))
	}
	for i, t := range w.byColour {
		if side := rules.Color(i); sought.Plays(side, g) && !sought.Plays(side.Other(), g) {
			t.Add(g)
		}
	}
}

func (c *counter) empty(w *counts) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.total.merge(w)
	w.reset()
	if c.total.all.Len() > c.MostRows {
		return fmt.Errorf("the tree has more than %d rows: lower --depth, start later with --moves, select fewer games, or raise --max-rows", c.MostRows)
	}
	return nil
}

func (c *counter) Total() (report.Report, error) {
	for _, w := range c.workers {
		if err := c.empty(w); err != nil {
			return nil, err
		}
	}
	from, err := originOf(c.Root)
	return newTree(from, &c.total), err
}
