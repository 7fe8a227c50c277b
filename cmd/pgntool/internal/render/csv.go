package render

import (
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

const countColumns = "games,white,draws,black,unfinished,rated_games,rating_sum"

func writeCSV(p printer, r report.Report, minGames int64) {
	switch r := r.(type) {
	case *report.Stats:
		p.statsCSV(r)
	case *report.Openings:
		p.line("key,group," + countColumns + ",fen,moves")
		for _, row := range commonRows(r, minGames) {
			p.line("%s,%s,%s,%d,%d,%s,%s", textCell(row.Key), textCell(row.Group), scoreCells(row.Score),
				row.RatedGames, row.RatingSum, textCell(row.FEN), textCell(row.Moves))
		}
	case *report.Tree:
		p.line("position,san,uci," + countColumns + ",examples")
		for row := range r.Rows {
			if row.Games >= minGames {
				p.line("%s,%s,%s,%s,%s", textCell(row.Position), moveCell(row.SAN), textCell(row.UCI), scoreCells(row.Score), detailCells(&row))
			}
		}
	}
}

func textCell(text string) []byte { return cell.AppendText(nil, []byte(text)) }

func moveCell(san string) []byte {
	if san == "--" { // a move, not a formula
		return []byte(san)
	}
	return textCell(san)
}

func scoreCells(s stats.Score) string {
	return fmt.Sprintf("%d,%d,%d,%d,%d", s.Games, s.White, s.Draws, s.Black, s.Unfinished)
}

func detailCells(row *stats.TreeRow) string {
	if !report.HasDetails(row) {
		return ",,"
	}
	var ids []string
	for example := range row.Examples() {
		ids = append(ids, example.ID)
	}
	return fmt.Sprintf("%d,%d,%s", row.RatedGames, row.RatingSum, textCell(strings.Join(ids, " ")))
}

func (p printer) statsCSV(s *report.Stats) {
	p.line("section,key,count")
	p.line("total,games,%d", s.Games)
	p.line("total,plies,%d", s.Plies)
	for _, section := range sectionsOf(s, false) {
		for _, e := range section.Entries {
			p.line("%s,%s,%d", section.Name, textCell(e.Label), e.Count)
		}
	}
	if s.Player == nil {
		return
	}
	p.recordCSV("player", &s.Player.Record)
	p.line("player,both_sides,%d", s.Player.BothSides)
	p.recordCSV("player-white", &s.Player.White)
	p.recordCSV("player-black", &s.Player.Black)
	for _, opponent := range s.Player.Opponents {
		p.line("opponents,%s,%d", textCell(opponent.Name), opponent.Games)
	}
}

func (p printer) recordCSV(section string, r *report.Record) {
	entries := []entry{{"games", r.Games}, {"wins", r.Wins}, {"draws", r.Draws}, {"losses", r.Losses}, {"unfinished", r.Unfinished}}
	if r.Performance != nil {
		entries = append(entries, entry{"opponent_rating", *r.OpponentRating}, entry{"performance", *r.Performance})
	}
	for _, e := range entries {
		p.line("%s,%s,%d", section, e.Label, e.Count)
	}
}
