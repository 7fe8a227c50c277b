package report

import (
	"fmt"
	"sync"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/gameid"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// workerRows is how many rows a worker gathers before it empties them into the total.
const workerRows = 20_000

// TreeCount counts a tree on several workers. They empty their trees into one,
// so that memory and the limit on rows do not depend on their number.
type TreeCount struct {
	root            Root
	depth, mostRows int
	workers         []*treeWorker

	mutex sync.Mutex
	total *stats.Tree
}

type treeWorker struct {
	tree *stats.Tree
	ids  gameid.Hasher
}

// NewTreeCount follows the games that reach a root for depth plies, and fails past mostRows.
func NewTreeCount(root Root, depth, mostRows int) *TreeCount {
	return &TreeCount{root: root, depth: depth, mostRows: mostRows, total: stats.NewTree(root.Position, depth)}
}

// NewWorker returns the function that one goroutine adds its games with.
func (c *TreeCount) NewWorker() func(*replay.Game) error {
	w := new(treeWorker)
	c.renew(w)
	c.workers = append(c.workers, w)
	return func(g *replay.Game) error {
		w.tree.Add(g)
		if w.tree.Len() > min(workerRows, c.mostRows) {
			return c.empty(w)
		}
		return nil
	}
}

func (c *TreeCount) renew(w *treeWorker) {
	w.tree = stats.NewTree(c.root.Position, c.depth)
	w.tree.KeepExamples(func(g *replay.Game) [16]byte { return w.ids.Game(g) })
}

func (c *TreeCount) empty(w *treeWorker) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.total.Merge(w.tree)
	c.renew(w)
	if c.total.Len() > c.mostRows {
		return fmt.Errorf("the tree has more than %d rows: lower --depth, start later with --moves, select fewer games, or raise --max-rows", c.mostRows)
	}
	return nil
}

// Total is the report without its header, once the workers are done.
func (c *TreeCount) Total() (Report, error) {
	for _, w := range c.workers {
		if err := c.empty(w); err != nil {
			return nil, err
		}
	}
	return &Tree{
		Root: c.root.Position.FEN(), Moves: string(c.root.Start.AppendLine(nil, c.root.Line)),
		Games: c.total.Games(), Rows: ahead(c.total.All()),
	}, nil
}
