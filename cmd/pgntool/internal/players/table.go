package players

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

const (
	spellingColumn = "spelling"
	nameColumn     = "name"
	tagColumn      = "tag"
)

// layout is where a table has its columns. That of the tag is -1 if there is none.
type layout struct {
	separator           rune
	spelling, name, tag int
	columns             int
	// header is the line that names the columns, or 0. Any lines above it are a title.
	header int
}

// ReadRenaming reads a table of spellings, names and perhaps tags. With a header it may also be CSV,
// and have other columns, in any order.
func ReadRenaming(text []byte) (*Renaming, error) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", noBreakSpace, " ").Replace(string(text)), "\n")
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this is not a text file: save the table as tab-separated text in UTF-8")
	}
	table := findLayout(lines)
	r := &Renaming{lists: map[string]*nameList{}}
	for i := table.header; i < len(lines); i++ {
		if err := r.addRow(table, lines[i]); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return r, nil
}

func findLayout(lines []string) layout {
	const mostTitleLines = 20
	for i, line := range lines[:min(len(lines), mostTitleLines)] {
		for _, separator := range "\t,;|" {
			if table, isHeader := readHeader(splitRow(line, separator), separator); isHeader {
				table.header = i + 1
				return table
			}
		}
	}
	return layout{separator: '\t', name: 1, tag: 2, columns: 3}
}

func readHeader(cells []string, separator rune) (_ layout, isHeader bool) {
	find := func(column string) int {
		return slices.IndexFunc(cells, func(text string) bool { return strings.ToLower(text) == column })
	}
	table := layout{separator: separator, spelling: find(spellingColumn), name: find(nameColumn), tag: find(tagColumn), columns: len(cells)}
	return table, table.spelling >= 0 && table.name >= 0
}

// splitRow takes quotes as spreadsheets write them. A line that they would not write was typed, and its quotes are text.
func splitRow(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	cells, err := reader.Read()
	if err != nil && !errors.Is(err, io.EOF) {
		cells = strings.Split(line, string(separator))
	}
	for i := range cells {
		cells[i] = cell.Unguard(strings.TrimSpace(cells[i]))
	}
	return cells
}

func (r *Renaming) addRow(table layout, line string) error {
	cells := splitRow(line, table.separator)
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	_, isHeader := readHeader(cells, table.separator) // again, where files were joined
	if len(cells) == 0 || isHeader || len(cells) == 1 && strings.HasPrefix(cells[0], "#") {
		return nil
	}
	switch {
	case len(cells) > table.columns && table.separator != '\t':
		return fmt.Errorf("more cells than the header has: put a name with %q in double quotes", table.separator)
	case len(cells) > table.columns:
		return errors.New("too many cells: write a spelling, a name and perhaps a tag with one tab between them, or name the columns in a header")
	case len(cells) == 1 && table.header == 0:
		return fmt.Errorf("no name follows %q: write a spelling, a tab and a name; a CSV file needs the header spelling,name", cells[0])
	case len(cells) <= max(table.spelling, table.name) || cells[table.spelling] == "" || cells[table.name] == "":
		return fmt.Errorf("the row needs both a spelling and a name, with %q between", table.separator)
	}
	tag := bothPlayers
	if table.tag >= 0 && table.tag < len(cells) && cells[table.tag] != "" {
		var err error
		if tag, err = field.EditableTag(cells[table.tag]); err != nil {
			return fmt.Errorf("in column %d, %w", table.tag+1, err)
		}
	}
	if r.lists[tag] == nil {
		r.lists[tag] = &nameList{names: map[string][]byte{}, isGiven: map[string]bool{}}
	}
	return r.lists[tag].add(cells[table.spelling], cells[table.name])
}

func (l *nameList) add(spelling, name string) error {
	if strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("the name %q has a control character", name)
	}
	key := string(plain([]byte(spelling)))
	if earlier := l.names[key]; earlier != nil && string(earlier) != name {
		return fmt.Errorf("%q becomes %q here, but %q in an earlier line", spelling, name, earlier)
	}
	l.names[key] = slices.Clip([]byte(name))
	l.isGiven[name] = true
	return nil
}
