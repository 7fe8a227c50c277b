package stats

import (
	"strconv"

	"github.com/pgntool/pgntool/rules"
)

// Naming is the position that names a key, and the book's moves that lead there, as in "1. e4 c5".
// Both are empty for a key that the book lacks.
//
// Of the lines with exactly that name, it is the one that most of the key's other lines pass
// through, and in a tie the shortest. Where no line has the name, and by ECO code, all the key's lines compete.
func (o *Openings) Naming(key string) (fen, moves string) {
	best := o.namingLine(key)
	if best == nil {
		return "", ""
	}
	return best.position.FEN(), lineText(o.book.lines[best.index])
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
	var best *Opening
	most := 0
	for _, rival := range rivals {
		lines := passing[rival.position.Key()]
		if lines > most || lines == most && rival.position.Ply() < best.position.Ply() {
			best = rival
			most = lines
		}
	}
	return best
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

// lineText writes moves from the initial position, with their numbers.
func lineText(moves []rules.Move) string {
	var text []byte
	p := rules.Start()
	for ply, m := range moves {
		if ply > 0 {
			text = append(text, ' ')
		}
		if ply%2 == 0 {
			text = append(strconv.AppendInt(text, int64(ply/2+1), 10), ". "...)
		}
		text = p.AppendSAN(text, m)
		p.Play(m)
	}
	return string(text)
}
