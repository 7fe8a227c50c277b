package pgn

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

func rosterIndex(name []byte) int {
	switch string(name) {
	case "Event":
		return 0
	case "Site":
		return 1
	case "Date":
		return 2
	case "Round":
		return 3
	case "White":
		return 4
	case "Black":
		return 5
	case "Result":
		return 6
	}
	return -1
}

var unknownRoster = [len(roster)][]byte{[]byte("?"), []byte("?"), []byte("????.??.??"), []byte("?"), []byte("?"), []byte("?")}

// appendTags appends the tag section. Hardly any value needs an escape, so it is first
// written without looking for one, and then checked as a whole.
func (f Format) appendTags(dst []byte, g *Game) []byte {
	g.LoadTags()
	w := tagWriter{out: dst}
	w.addAll(g, f.NoRoster)
	if !isPlainSection(w.out[len(dst):], w.count) {
		w = tagWriter{out: w.out[:len(dst)], escapes: true}
		w.addAll(g, f.NoRoster)
	}
	if w.count == 0 {
		return w.out
	}
	return append(w.out, '\n')
}

// isPlainSection reports whether so many tags have no quotes and line ends but their own, and no backslash.
func isPlainSection(text []byte, tags int) bool {
	return bytes.Count(text, []byte{'"'}) == 2*tags && bytes.Count(text, []byte{'\n'}) == tags &&
		bytes.IndexByte(text, '\\') < 0 && bytes.IndexByte(text, '\r') < 0
}

type tagWriter struct {
	out     []byte
	count   int
	escapes bool
}

var (
	rosterNames = func() (names [len(roster)][]byte) {
		for i, name := range roster {
			names[i] = []byte(name)
		}
		return names
	}()
	resultValues = func() (values [Unfinished + 1][]byte) {
		for result := range values {
			values[result] = []byte(Result(result).String())
		}
		return values
	}()
)

const resultIndex = len(roster) - 1

func (w *tagWriter) addAll(g *Game, noRoster bool) {
	if noRoster {
		for _, tag := range g.Tags {
			if rosterIndex(tag.Name) == resultIndex {
				tag.Value = g.resultValue()
			}
			w.add(tag.Name, tag.Value)
		}
		return
	}
	values, firstOther := g.rosterValues()
	for i := range values {
		w.add(rosterNames[i], values[i])
	}
	for i := firstOther; i < len(g.Tags); i++ {
		if tag := &g.Tags[i]; rosterIndex(tag.Name) < 0 {
			w.add(tag.Name, tag.Value)
		}
	}
}

func (g *Game) resultValue() []byte { return resultValues[min(g.Result, Unfinished)] }

// rosterValues also finds the first tag that is not of the roster.
func (g *Game) rosterValues() (values [len(roster)][]byte, firstOther int) {
	values, firstOther = unknownRoster, len(g.Tags)
	for i := range g.Tags {
		if index := rosterIndex(g.Tags[i].Name); index >= 0 {
			values[index] = g.Tags[i].Value
		} else {
			firstOther = min(firstOther, i)
		}
	}
	values[resultIndex] = g.resultValue()
	return values, firstOther
}

// AppendExportedTags appends the tags that [Format.Append] writes, in its order. It does not copy their text.
func (g *Game) AppendExportedTags(dst []Tag) []Tag {
	g.LoadTags()
	values, firstOther := g.rosterValues()
	for i, value := range values {
		dst = append(dst, Tag{Name: rosterNames[i], Value: value})
	}
	for _, tag := range g.Tags[firstOther:] {
		if rosterIndex(tag.Name) < 0 {
			dst = append(dst, tag)
		}
	}
	return dst
}

func (w *tagWriter) add(name, value []byte) {
	w.count++
	if w.escapes {
		w.addEscaped(name, value)
		return
	}
	start := len(w.out)
	end := start + len(name) + len(value) + len("[ \"\"]\n")
	if end > cap(w.out) {
		w.out = slices.Grow(w.out, end-start)
	}
	w.out = w.out[:end]
	line := w.out[start:]
	line[0] = '['
	space := 1 + copy(line[1:], name)
	line[space], line[space+1] = ' ', '"'
	copy(line[space+2:], value)
	*(*[3]byte)(line[len(line)-3:]) = [3]byte{'"', ']', '\n'}
}

func (w *tagWriter) addEscaped(name, value []byte) {
	w.out = append(append(append(w.out, '['), name...), ' ', '"')
	w.out = append(AppendEscaped(w.out, value), '"', ']', '\n')
}

// AppendEscaped appends a tag's value as it is written between its quotes.
func AppendEscaped(dst, value []byte) []byte {
	for _, c := range value {
		switch {
		case lex.IsLineEnd(c):
			dst = append(dst, ' ')
		case c == '"' || c == '\\':
			dst = append(dst, '\\', c)
		default:
			dst = append(dst, c)
		}
	}
	return dst
}
