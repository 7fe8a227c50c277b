package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/stats"
)

// WriteJSON writes a report with each row on a line, so that a large one needs no second copy in memory.
// Errors stay in w.
func WriteJSON(w *bufio.Writer, r Report) {
	j := &jsonWriter{out: w}
	j.encoder = console.NewJSONEncoder(&j.text)
	switch r := r.(type) {
	case *Openings:
		head := *r
		head.Rows = nil
		j.writeHead(head)
		writeList(j, "rows", slices.Values(r.Rows), func(row stats.OpeningRow) []byte { return j.encode(row) })
	case *Tree:
		j.writeHead(r)
		j.writeTree(r)
	default:
		j.writeHead(r)
	}
	j.write("\n}\n")
}

type jsonWriter struct {
	out     *bufio.Writer
	encoder *json.Encoder
	text    bytes.Buffer
}

func (j *jsonWriter) write(text string) { _, _ = j.out.WriteString(text) }

// encode returns text that lasts until the next call.
func (j *jsonWriter) encode(value any) []byte {
	j.text.Reset()
	_ = j.encoder.Encode(value) // reports hold only text and whole numbers, which cannot fail
	return bytes.TrimSuffix(j.text.Bytes(), []byte("\n"))
}

// writeHead leaves the object open, so that lists can follow.
func (j *jsonWriter) writeHead(head any) {
	j.encoder.SetIndent("", "  ")
	_, _ = j.out.Write(bytes.TrimSuffix(j.encode(head), []byte("\n}")))
	j.encoder.SetIndent("", "")
}

func writeList[Entry any](j *jsonWriter, name string, entries iter.Seq[Entry], encode func(Entry) []byte) {
	j.write(",\n  \"" + name + "\": [")
	before := "\n    "
	for entry := range entries {
		j.write(before)
		_, _ = j.out.Write(encode(entry))
		before = ",\n    "
	}
	j.write("\n  ]")
}

func (j *jsonWriter) writeTree(t *Tree) {
	examples := map[*stats.Example]struct{}{}
	var line []byte
	writeList(j, "rows", t.Rows, func(row stats.TreeRow) []byte {
		for example := range row.Examples() {
			examples[example] = struct{}{}
		}
		line = j.appendRow(line[:0], &row)
		return line
	})
	ranked := slices.SortedFunc(maps.Keys(examples), (*stats.Example).Compare)
	ranked = slices.CompactFunc(ranked, func(a, b *stats.Example) bool { return a.ID == b.ID })
	writeList(j, "example_games", slices.Values(ranked), func(e *stats.Example) []byte { return j.encode(e) })
}

// appendRow does by hand what encode would, since a tree has millions of rows.
func (j *jsonWriter) appendRow(dst []byte, row *stats.TreeRow) []byte {
	dst = j.appendText(append(dst, `{"position":`...), row.Position)
	dst = j.appendText(append(dst, `,"san":`...), row.SAN)
	dst = j.appendText(append(dst, `,"uci":`...), row.UCI)
	dst = strconv.AppendInt(append(dst, `,"games":`...), row.Games, 10)
	dst = strconv.AppendInt(append(dst, `,"white":`...), row.White, 10)
	dst = strconv.AppendInt(append(dst, `,"draws":`...), row.Draws, 10)
	dst = strconv.AppendInt(append(dst, `,"black":`...), row.Black, 10)
	dst = strconv.AppendInt(append(dst, `,"unfinished":`...), row.Unfinished, 10)
	if !HasDetails(row) {
		return append(dst, '}')
	}
	dst = strconv.AppendInt(append(dst, `,"rated_games":`...), row.RatedGames, 10)
	dst = strconv.AppendInt(append(dst, `,"rating_sum":`...), row.RatingSum, 10)
	before := `,"examples":[`
	for example := range row.Examples() {
		dst = j.appendText(append(dst, before...), example.ID)
		before = ","
	}
	return append(dst, "]}"...)
}

func (j *jsonWriter) appendText(dst []byte, text string) []byte {
	for i := range len(text) {
		if !standsAsItIs[text[i]] {
			return append(dst, j.encode(text)...)
		}
	}
	return append(append(append(dst, '"'), text...), '"')
}

// standsAsItIs has the bytes that never need an escape in JSON.
var standsAsItIs = func() (table [256]bool) {
	for c := ' '; c <= '~'; c++ {
		table[c] = c != '"' && c != '\\'
	}
	return table
}()
