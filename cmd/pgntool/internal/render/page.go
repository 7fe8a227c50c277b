package render

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
)

//go:embed page
var sharedFiles embed.FS

// Page is what layout.html shows. The kind's own template shows Body.
type Page struct {
	Kind, Title, Subject string
	// Players names those whom the page is about, or is "".
	Players            string
	Figures            []Figure
	Caveats, Footnotes []string
	// Nothing says why the page has no rows.
	Nothing string
	Body    any
	Parts   Parts
}

// Parts is what a kind of page is made of.
type Parts struct {
	// Files has the folder page, with the kind's styles and scripts and its template, which is named after it.
	Files embed.FS
	// Styles and Scripts name files of that folder, or of the one that all pages share. A script may use those before it.
	Styles, Scripts []string
}

// Figure is a number in a page's header.
type Figure struct{ Value, Label string }

// CountFigure is a number of things.
func CountFigure(n int64, noun string) Figure { return Figure{Grouped(n), console.Noun(n, noun)} }

// Write writes the page as one file that needs no other.
func (p *Page) Write(out io.Writer) error {
	layout, err := template.New("layout.html").Funcs(template.FuncMap{
		"grouped": Grouped, "percent": Percent, "plural": console.Noun,
		"style":  func() template.CSS { return template.CSS(p.Parts.join(p.Parts.Styles)) },
		"script": func() template.JS { return template.JS(p.Parts.join(p.Parts.Scripts)) },
		"width":  func(part, whole int64) string { return fmt.Sprintf("%.1f", share(part, whole)) },
	}).ParseFS(sharedFiles, "page/layout.html")
	if err != nil {
		return err
	}
	if _, err := layout.ParseFS(p.Parts.Files, "page/"+p.Kind+".html"); err != nil {
		return err
	}
	return layout.Execute(out, p)
}

func (p *Parts) join(names []string) string {
	var text strings.Builder
	for _, name := range names {
		content, err := p.Files.ReadFile("page/" + name)
		if err != nil {
			content, _ = sharedFiles.ReadFile("page/" + name) // it is embedded in one of the two
		}
		text.Write(content)
	}
	return text.String()
}
