package render

import (
	"bufio"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

func writeCSV(out *bufio.Writer, r report.Report) {
	p := printer{out}
	text := func(value string) []byte { return cell.AppendText(nil, []byte(value)) }
	const scoreNames, scoreFormat = "games,white,draws,black,unfinished", "%d,%d,%d,%d,%d"
	counts := func(s stats.Score, before ...any) []any {
		return append(before, s.Games, s.White, s.Draws, s.Black, s.Unfinished)
	}
	switch r := r.(type) {
	case *report.Stats:
		p.line("section,key,count\ntotal,games,%d\ntotal,plies,%d", r.Games, r.Plies)
		for _, section := range sectionsOf(r, false) {
			for _, e := range section.Entries {
				p.line("%s,%s,%d", section.Name, text(e.Label), e.Count)
			}
		}
	case *report.Openings:
		p.line("key,group," + scoreNames + ",rated_games,rating_sum,fen")
		for _, row := range r.Rows {
			p.line("%s,%s,"+scoreFormat+",%d,%d,%s", append(counts(row.Score, text(row.Key), text(row.Group)), row.RatedGames, row.RatingSum, text(row.FEN))...)
		}
	case *report.Tree:
		p.line("position,san,uci," + scoreNames)
		for _, row := range r.Rows {
			san := text(row.SAN)
			if row.SAN == "--" { // a move, not a formula
				san = []byte(row.SAN)
			}
			p.line("%s,%s,%s,"+scoreFormat, counts(row.Score, text(row.Position), san, text(row.UCI))...)
		}
	}
}
