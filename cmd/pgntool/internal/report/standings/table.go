package standings

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

func (s *standings) WriteTable(p render.Printer, options report.Options) error {
	var all, common, shown int
	for _, r := range s.rankings {
		rows := r.commonRows(options.MinGames)
		top := rows[:min(len(rows), options.Top)]
		all += len(r.rows)
		common += len(rows)
		shown += len(top)
		if len(top) == 0 {
			continue
		}
		p.Sentences(r.group.String())
		p.Columns("", "rlrrrrrrrrrr", r.cells(top))
		if r.match != nil {
			r.match.writeTable(p)
		}
		p.Line("")
	}
	if shown == 0 {
		p.Sentences(s.nothing(options.MinGames))
		return nil
	}
	p.Sentences(s.footnotes()...)
	p.Sentences(render.RareFootnote(all-common, "player", options.MinGames))
	if shown < common {
		p.TopFootnote(shown, common)
	}
	return nil
}

func (r *ranking) cells(rows []row) [][]string {
	heading := []string{"#", "Player", "Games", "Points", "+", "=", "-", "SB", "Buchholz", "", "", ""}
	if r.HasPerformance() {
		heading[9] = "Perf."
	}
	if r.HasElo() {
		heading[10], heading[11] = "Elo", "±"
	}
	cells := [][]string{heading}
	for _, row := range rows {
		cells = append(cells, []string{
			render.Grouped(int64(row.Rank)), shortened(row.Player), render.Grouped(row.Games), row.Points.Fixed(1),
			render.Grouped(row.Wins), render.Grouped(row.Draws), render.Grouped(row.Losses),
			row.SonnebornBerger.Fixed(2), row.Buchholz.Fixed(1), row.Performance.Fixed(0), row.Elo.Fixed(0), row.EloError.Fixed(0),
		})
	}
	return cells
}

func (m *match) writeTable(p render.Printer) {
	var rows [][]string
	for _, f := range m.Figures() {
		rows = append(rows, []string{f.Label, f.Value})
	}
	p.Section(m.Title(), "ll", rows, m.Verdict())
}

func (s *standings) WriteCSV(p render.Printer, options report.Options) {
	heading := "rank,player,games,points,wins,draws,losses,sonneborn_berger,buchholz,performance,elo,elo_error"
	if s.isSplit() {
		heading = "group," + heading
	}
	p.Line("%s", heading)
	for _, r := range s.rankings {
		var group []byte
		if s.isSplit() {
			group = append(render.TextCell(r.group.String()), ',')
		}
		for _, row := range r.commonRows(options.MinGames) {
			p.Line("%s%d,%s,%d,%s,%d,%d,%d,%s,%s,%s,%s,%s", group, row.Rank, render.TextCell(row.Player), row.Games, row.Points,
				row.Wins, row.Draws, row.Losses, row.SonnebornBerger, row.Buchholz, row.Performance, row.Elo, row.EloError)
		}
	}
}
