package tree

import (
	"container/heap"
	"slices"
	"sort"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// graph is the rows of a tree that are shown, connected from the root, which is the first node.
type graph struct {
	root  Root
	nodes []*node
	byKey map[rules.Key]*node
	// rows counts all the tree's rows, rare those under --min-games, and shown the edges.
	rows, rare, shown int
	// capped is set if more rows could have been shown.
	capped bool
}

// node is a position.
type node struct {
	position rules.Position
	index    int
	// rows is all its moves, the most played first. edges is those that are shown.
	rows  []stats.TreeRow
	edges []*edge
	// arrival is the most played way here. The root has none.
	arrival *edge
}

func (n *node) shows(m rules.Move) bool {
	return slices.ContainsFunc(n.edges, func(e *edge) bool { return e.Move == m })
}

// edge is a row that is shown, and where its move leads.
type edge struct {
	*stats.TreeRow
	from, to *node
	order    int
}

// frontier yields the most played row first.
type frontier []*edge

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(e any)   { *f = append(*f, e.(*edge)) }

func (f frontier) Less(i, j int) bool {
	return f[i].Games > f[j].Games || f[i].Games == f[j].Games && f[i].order < f[j].order
}

func (f *frontier) Pop() any {
	e := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return e
}

// connect follows the most played rows that can be reached from the root, at most so many.
func connect(t *tree, most int, minGames int64) *graph {
	rows := slices.AppendSeq(make([]stats.TreeRow, 0, t.counted.Len()), t.Rows)
	g := &graph{root: t.root, rows: len(rows), byKey: map[rules.Key]*node{}}
	for i := range rows {
		if rows[i].Games < minGames {
			g.rare++
		}
	}
	var next frontier
	offered := 0
	reach := func(p rules.Position, by *edge) *node {
		if n := g.byKey[p.Key()]; n != nil {
			return n
		}
		n := &node{position: p, index: len(g.nodes), rows: rowsAt(rows, &p), arrival: by}
		g.byKey[p.Key()] = n
		g.nodes = append(g.nodes, n)
		for i := 0; i < len(n.rows) && n.rows[i].Games >= minGames; i++ {
			offered++
			heap.Push(&next, &edge{TreeRow: &n.rows[i], from: n, order: offered})
		}
		return n
	}
	reach(t.root.Position, nil)
	for len(next) > 0 && g.shown < most {
		e := heap.Pop(&next).(*edge)
		p := e.from.position
		p.Play(e.Move)
		e.to = reach(p, e)
		e.from.edges = append(e.from.edges, e)
		g.shown++
	}
	g.capped = len(next) > 0
	return g
}

// rowsAt is the rows of one position, which stand together among the sorted rows of a tree.
func rowsAt(rows []stats.TreeRow, p *rules.Position) []stats.TreeRow {
	epd := string(p.AppendEPD(nil))
	first := sort.Search(len(rows), func(i int) bool { return rows[i].Position >= epd })
	end := first
	for end < len(rows) && rows[end].Position == epd {
		end++
	}
	return rows[first:end]
}

// lineTo is the moves by which a node is reached, those to the root included, as in "1. d4 Nf6".
func (g *graph) lineTo(n *node) string {
	var moves []rules.Move
	for e := n.arrival; e != nil; e = e.from.arrival {
		moves = append(moves, e.Move)
	}
	slices.Reverse(moves)
	return string(g.root.Start.AppendLine(nil, slices.Concat(g.root.Line, moves)))
}

// rootOpening is the name of the root, or of the last named position on the way there. It can be nil.
func (g *graph) rootOpening(book *stats.Book) *stats.Opening {
	return book.Classify(&replay.Game{Game: pgn.Game{Start: g.root.Start, Line: pgn.Line{Moves: g.root.Line}}})
}

// rootTitle names the root: "1. e4 c5 (Sicilian Defense)".
func (g *graph) rootTitle(book func() *stats.Book) string {
	initial := g.root.variant().Start()
	if len(g.root.Line) == 0 && g.root.Position.Key() == initial.Key() {
		return "the initial position"
	}
	words := []string{"a given position"}
	if len(g.root.Line) > 0 {
		words[0] = g.lineTo(g.nodes[0])
	}
	if opening := g.rootOpening(book()); opening != nil {
		words = append(words, "("+opening.Name+")")
	}
	return strings.Join(words, " ")
}

// noMoves says why a graph shows no move, or is "".
func (g *graph) noMoves(t *tree, minGames int64) string {
	switch {
	case g.shown > 0:
		return ""
	case t.noGames() != "":
		return t.noGames()
	case g.rows > 0:
		return render.NoneWithEnough("move", minGames)
	}
	return "No game goes on from the position that the tree starts from."
}
