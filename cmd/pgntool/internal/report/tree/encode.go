package tree

import (
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

func (t *tree) WriteJSON(j *report.JSONWriter) {
	j.WriteHead(t)
	examples := exampleSet{}
	var line []byte
	encodeRow := func(row stats.TreeRow) []byte {
		examples.addRow(&row)
		line = appendRow(line[:0], j, &row)
		return line
	}
	encodeGame := func(e *stats.Example) []byte { return j.Encode(e) }
	report.WriteList(j, "rows", t.Rows, encodeRow)
	for side, rows := range t.rowsByColour {
		report.WriteList(j, [...]string{"rows_as_white", "rows_as_black"}[side], rows, encodeRow)
	}
	report.WriteList(j, "example_games", slices.Values(examples.ranked()), encodeGame)
	if len(t.allGames) > 0 {
		report.WriteList(j, "all_games", slices.Values(t.allGames), encodeGame)
	}
}

// appendRow does by hand what Encode would, since a tree has millions of rows.
func appendRow(dst []byte, j *report.JSONWriter, row *stats.TreeRow) []byte {
	dst = j.AppendText(append(dst, `{"position":`...), row.Position)
	dst = j.AppendText(append(dst, `,"san":`...), row.SAN)
	dst = j.AppendText(append(dst, `,"uci":`...), row.UCI)
	dst = strconv.AppendInt(append(dst, `,"games":`...), row.Games, 10)
	dst = strconv.AppendInt(append(dst, `,"white":`...), row.White, 10)
	dst = strconv.AppendInt(append(dst, `,"draws":`...), row.Draws, 10)
	dst = strconv.AppendInt(append(dst, `,"black":`...), row.Black, 10)
	dst = strconv.AppendInt(append(dst, `,"unfinished":`...), row.Unfinished, 10)
	if !hasDetails(row) {
		return append(dst, '}')
	}
	dst = strconv.AppendInt(append(dst, `,"rated_games":`...), row.RatedGames, 10)
	dst = strconv.AppendInt(append(dst, `,"rating_sum":`...), row.RatingSum, 10)
	before := `,"examples":[`
	for example := range row.Examples() {
		dst = j.AppendText(append(dst, before...), example.ID)
		before = ","
	}
	return append(dst, "]}"...)
}
