package render

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

//go:embed page/report.html page/report.css page/report.js
var pageFiles embed.FS

// mostExplorerRows keeps a tree's page small enough for a phone.
const mostExplorerRows = 50_000

type page struct {
	Title, Subject, Caveat, Note string
	Figures                      []figure
	Style                        template.CSS
	Script                       template.JS

	Results  *stats.Score
	Charts   []chart
	Openings *report.Openings
	Group    string
	Explorer *explorer
}

type figure struct{ Value, Label string }

type chart struct {
	section
	Largest int64
}

// explorer is the data of a tree's page. Its first node is the root.
type explorer struct {
	Ply   int            `json:"ply"`
	Nodes []explorerNode `json:"nodes"`
}

type explorerNode struct {
	Position string `json:"position"`
	// Moves are san, uci, games, white, draws, black and the next node's index.
	Moves [][]any `json:"moves"`
}

func writeHTML(out io.Writer, r report.Report) error {
	layout, err := template.New("report.html").Funcs(template.FuncMap{
		"grouped": grouped, "percent": percent, "score": score, "title": title,
		"rating": func(row stats.OpeningRow) string { return meanRating(&row) },
		"width":  func(part, whole int64) string { return fmt.Sprintf("%.1f", share(part, whole)) },
	}).ParseFS(pageFiles, "page/report.html")
	if err != nil {
		return err
	}
	style, _ := pageFiles.ReadFile("page/report.css") // both are embedded
	script, _ := pageFiles.ReadFile("page/report.js")
	h := r.Head()
	p := page{Subject: subject(h), Caveat: caveat(h), Style: template.CSS(style), Script: template.JS(script)}
	switch r := r.(type) {
	case *report.Stats:
		p.fillStats(r)
	case *report.Openings:
		p.Title, p.Openings, p.Group, p.Note = "Openings", r, title(groupName(h)), scoreNote(h)
		p.Figures = []figure{{grouped(h.Input.Kept), "games"}, {grouped(int64(len(r.Rows))), "rows"}}
	case *report.Tree:
		p.fillTree(r)
	}
	if h.Input.Rejected > 0 {
		p.Figures = append(p.Figures, figure{grouped(h.Input.Rejected), "rejected"})
	}
	return layout.Execute(out, p)
}

// subject names the files and the flags behind a report.
func subject(h *report.Header) string {
	const most = 4
	var parts []string
	for _, source := range h.Sources {
		for _, file := range source.Files {
			parts = append(parts, file.Name)
		}
	}
	if len(parts) > most {
		parts = append(parts[:most-1], fmt.Sprintf("%d more files", len(parts)-most+1))
	}
	for _, name := range slices.Sorted(maps.Keys(h.Options)) {
		parts = append(parts, name+": "+strings.Join(h.Options[name], " or "))
	}
	return strings.Join(parts, " · ")
}

func (p *page) fillStats(s *report.Stats) {
	p.Title = "Games"
	p.Figures = []figure{{grouped(s.Games), "games"}}
	if s.Games > 0 {
		p.Results = &stats.Score{Games: s.Games, White: s.Results["white"], Draws: s.Results["draws"], Black: s.Results["black"]}
		p.Figures = append(p.Figures, figure{fmt.Sprintf("%.1f", float64(s.Plies)/float64(2*s.Games)), "moves a game"})
		if points := score(*p.Results, false); points != "" {
			p.Figures = append(p.Figures, figure{points, "White's score"})
		}
	}
	for _, section := range sectionsOf(s, true) {
		section.Entries = slices.DeleteFunc(section.Entries, func(e entry) bool { return e.Count == 0 })
		if len(section.Entries) > 1 || len(section.Entries) == 1 && section.Entries[0].Label != stats.Unknown && section.Name != "languages" {
			p.Charts = append(p.Charts, chart{section, section.largest()})
		}
	}
}

func (p *page) fillTree(t *report.Tree) {
	nodes, shown := walk(t, mostExplorerRows)
	p.Title, p.Note, p.Explorer = "Opening explorer", "Score is White's.", &explorer{Nodes: []explorerNode{}}
	p.Figures = []figure{{grouped(t.Games), "games"}, {grouped(int64(len(t.Rows))), "moves"}}
	if shown < len(t.Rows) {
		p.Note += fmt.Sprintf(" The %s most played moves are shown.", grouped(int64(shown)))
	}
	index := map[*node]int{}
	for i, n := range nodes {
		index[n] = i
	}
	for i, n := range nodes {
		if i == 0 {
			p.Explorer.Ply = n.position.Ply()
		}
		moves := [][]any{}
		for _, e := range n.edges {
			moves = append(moves, []any{e.SAN, e.UCI, e.Games, e.White, e.Draws, e.Black, index[e.to]})
		}
		p.Explorer.Nodes = append(p.Explorer.Nodes, explorerNode{string(n.position.AppendEPD(nil)), moves})
	}
}
