package render

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

//go:embed page
var pageFiles embed.FS

// page is what layout.html shows. The kind's own template shows Body.
type page struct {
	Kind, Title, Subject string
	Figures              []figure
	Caveats, Notes       []string
	// Nothing says why the page has no rows.
	Nothing string
	Body    any
}

type figure struct{ Value, Label string }

func countFigure(n int64, noun string) figure { return figure{grouped(n), plural(n, noun)} }

// pageParts is the styles and scripts of each kind of page. A script may use those before it.
var pageParts = map[string]struct{ styles, scripts []string }{
	"stats": {styles: []string{"base.css", "bar.css", "stats.css"}},
	"openings": {
		[]string{"base.css", "bar.css", "board.css", "openings.css"},
		[]string{"dom.js", "board.js", "search.js", "openings.js"},
	},
	"tree": {
		[]string{"base.css", "bar.css", "board.css", "explorer.css"},
		[]string{"dom.js", "board.js", "tree.js", "line.js", "moves.js", "examples.js", "pointer.js", "explorer.js"},
	},
}

func writeHTML(out io.Writer, r report.Report, options Options) (err error) {
	h := r.Head()
	p := &page{Kind: h.Kind, Subject: subject(h), Caveats: caveats(r), Nothing: noGames(r)}
	switch r := r.(type) {
	case *report.Stats:
		p.fillStats(r)
	case *report.Openings:
		p.fillOpenings(r, options)
	case *report.Tree:
		err = p.fillExplorer(r, options)
	}
	if err != nil {
		return err
	}
	if h.Input.Rejected > 0 {
		p.Figures = append(p.Figures, figure{grouped(h.Input.Rejected), "rejected"})
	}
	layout, err := template.New("layout.html").Funcs(template.FuncMap{
		"grouped": grouped, "percent": percent, "plural": plural, "playerBar": playerBar,
		"style":  func() template.CSS { return template.CSS(joinFiles(pageParts[p.Kind].styles)) },
		"script": func() template.JS { return template.JS(joinFiles(pageParts[p.Kind].scripts)) },
		"width":  func(part, whole int64) string { return fmt.Sprintf("%.1f", share(part, whole)) },
	}).ParseFS(pageFiles, "page/layout.html", "page/"+p.Kind+".html")
	if err != nil {
		return err
	}
	return layout.Execute(out, p)
}

func joinFiles(names []string) string {
	var text strings.Builder
	for _, name := range names {
		content, _ := pageFiles.ReadFile("page/" + name) // all are embedded
		text.Write(content)
	}
	return text.String()
}
