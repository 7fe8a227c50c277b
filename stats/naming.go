package stats

import (
	"cmp"
	"slices"

	"github.com/pgntool/pgntool/rules"
)

type naming struct{ fen, moves, name string }

// Naming is the position that names a key, and the book's moves that lead there, as in an [OpeningRow].
// Both are empty for a key that the book lacks.
func (o *Openings) Naming(key string) (fen, moves string) {
	n := o.naming(key)
	return n.fen, n.moves
}

// Name is what an ECO code stands for: the name of the position that [Openings.Naming] gives. For a code that
// is a collection, in which most lines have another family, " and others" follows. It is empty for other grains.
func (o *Openings) Name(code string) string {
	if o.grain != ByECO {
		return ""
	}
	return o.naming(code).name
}

func (o *Openings) naming(key string) naming {
	n, known := o.namings[key]
	all := o.byKey[key]
	if known || len(all) == 0 {
		return n
	}
	best, start := o.namingLine(key), rules.Start()
	n = naming{best.position.FEN(), string(start.AppendLine(nil, o.book.lines[best.index])), best.Name}
	others := slices.DeleteFunc(slices.Clone(all), func(line *Opening) bool { return line.Family() == best.Family() })
	if 2*len(others) > len(all) {
		n.name += " and others"
	}
	o.namings[key] = n
	return n
}

func (o *Openings) namingLine(key string) *Opening {
	all := o.byKey[key]
	var rivals []*Opening
	for _, opening := range all {
		if o.grain != ByECO && opening.Name == key {
			rivals = append(rivals, opening)
		}
	}
	if len(rivals) == 0 {
		rivals = all
	}
	passing := o.book.linesThrough(all)
	// A long line must lead to more than a short one: a sideline can have more named branches than the opening itself.
	weight := func(rival *Opening) float64 {
		return float64(passing[rival.position.Key()]) / float64(max(rival.position.Ply(), 1))
	}
	return slices.MaxFunc(rivals, func(a, b *Opening) int {
		return cmp.Or(cmp.Compare(weight(a), weight(b)), cmp.Compare(b.position.Ply(), a.position.Ply()))
	})
}

// linesThrough counts, for each position, the lines of these openings in which it stands.
func (b *Book) linesThrough(openings []*Opening) map[rules.Key]int {
	counts := map[rules.Key]int{}
	lastLine := map[rules.Key]*Opening{} // a line may repeat a position
	for _, opening := range openings {
		visit := func(p *rules.Position) {
			key := p.Key()
			if lastLine[key] != opening {
				lastLine[key] = opening
				counts[key]++
			}
		}
		p := rules.Start()
		visit(&p)
		for _, m := range b.lines[opening.index] {
			p.Play(m)
			visit(&p)
		}
	}
	return counts
}
