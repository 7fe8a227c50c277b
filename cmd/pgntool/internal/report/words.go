package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
)

// Subject names the files and the flags behind a report.
func (h *Header) Subject() string {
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
		parts = append(parts, name+": "+h.Asked(name))
	}
	return strings.Join(parts, " · ")
}

// Asked puts the values of an option in words.
func (h *Header) Asked(name string) string {
	switch name {
	case "split-by", "where":
		return firstFew(h.Options[name], " and ")
	case "by", "columns", "tag": // some tests of tags are alternatives, and some are not
		return firstFew(h.Options[name], ", ")
	}
	return firstFew(h.Options[name], " or ")
}

// firstFew joins values, of which a list from a file can have thousands.
func firstFew(values []string, separator string) string {
	const most = 10
	if len(values) <= most {
		return strings.Join(values, separator)
	}
	return strings.Join(values[:most-1], separator) + separator + render.Grouped(int64(len(values)-most+1)) + " more"
}

// caveats says what a report lacks.
func caveats(r Report) []string {
	warnings := Warnings(r)
	if missing := r.Head().Missing(); missing != "" {
		return append(warnings, "Incomplete: shards are missing: "+missing+".")
	}
	if !r.Head().Complete {
		return append(warnings, "Incomplete: an input stops early, or could not be read.")
	}
	return warnings
}

// NoGames says why a report counts no game, or is "".
func (h *Header) NoGames() string {
	in := h.Input
	switch {
	case in.Read == 0:
		return "The input has no games."
	case in.Kept == 0:
		return fmt.Sprintf("No game was selected: %s read, %s filtered out and %s rejected.", render.Grouped(in.Read), render.Grouped(in.Filtered), render.Grouped(in.Rejected))
	}
	return ""
}
