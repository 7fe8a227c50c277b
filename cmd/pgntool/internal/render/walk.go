package render

import (
	"container/heap"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// node is a position of a tree that is shown.
type node struct {
	position rules.Position
	edges    []*edge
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

// walk connects the most played rows that can be reached from the root, at most so
// many. The root is the first node; there is none if the report's root is no position.
func walk(t *report.Tree, most int) (nodes []*node, shown int) {
	root, err := rules.ParseFEN(t.Root)
	if err != nil {
		return nil, 0
	}
	rowsAt := map[string][]stats.TreeRow{}
	for start, i := 0, 1; i <= len(t.Rows); i++ { // a position's rows stand together
		if i == len(t.Rows) || t.Rows[i].Position != t.Rows[start].Position {
			rowsAt[t.Rows[start].Position], start = t.Rows[start:i], i
		}
	}
	var next frontier
	known, pushed := map[rules.Key]*node{}, 0
	reach := func(p rules.Position) *node {
		if known[p.Key()] == nil {
			n := &node{position: p}
			known[p.Key()], nodes = n, append(nodes, n)
			rows := rowsAt[string(p.AppendEPD(nil))]
			for i := range rows {
				pushed++
				heap.Push(&next, &edge{TreeRow: &rows[i], from: n, order: pushed})
			}
		}
		return known[p.Key()]
	}
	for reach(root); len(next) > 0 && shown < most; {
		e := heap.Pop(&next).(*edge)
		p := e.from.position
		san, _ := rules.ParseSAN(e.SAN)
		if m, err := p.Resolve(san); err == nil {
			p.Play(m)
			e.to, e.from.edges = reach(p), append(e.from.edges, e)
			shown++
		}
	}
	return nodes, shown
}
