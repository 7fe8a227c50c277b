package stats

import (
	"crypto/sha256"
	_ "embed" // for the built-in names
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/pgntool/pgntool/rules"
)

//go:generate go run ./internal/genbook openings.tsv
//go:embed openings.tsv
var lichessNames string

// bookPlies is how far into a game a named position counts.
const bookPlies = 40

// Opening is a named position.
type Opening struct {
	ECO, Name string

	position rules.Position
	index    int
}

// Family is the name up to its colon.
func (o *Opening) Family() string {
	family, _, _ := strings.Cut(o.Name, ":")
	return strings.TrimSpace(family)
}

// Book names positions.
type Book struct {
	openings []*Opening
	lines    [][]rules.Move // that lead to the openings
	named    namedPositions
}

var builtIn = sync.OnceValue(func() *Book {
	book, err := parseBook(lichessNames)
	if err != nil {
		panic("stats: the built-in book is damaged: " + err.Error())
	}
	return book
})

// BuiltInBook is Lichess's table of opening names, of March 2022. The first call builds it.
func BuiltInBook() *Book { return builtIn() }

// ReadBook reads lines of ECO code, name and moves, separated by tabs. A line
// that names the columns eco, name and pgn gives their order from there on, so files can be joined.
// It also reads PGN in which each game has the tags ECO and Opening, and perhaps Variation and SubVariation.
func ReadBook(r io.Reader) (*Book, error) {
	text, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	plain := strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n").Replace(string(text))
	if isPGN(plain) {
		return parsePGNBook(plain)
	}
	return parseBook(plain)
}

func parseBook(text string) (*Book, error) {
	b := new(Book)
	columns, number := [3]int{0, 1, 2}, 0
	for line := range strings.Lines(text) {
		number++
		if strings.TrimSpace(line) == "" {
			continue
		}
		fields := strings.Split(line, "\t")
		if readHeader(fields, &columns) {
			continue
		}
		if len(fields) <= max(columns[0], columns[1], columns[2]) {
			return nil, fmt.Errorf("line %d: it needs an ECO code, a name and moves, with tabs between them", number)
		}
		if err := b.add(cell(fields[columns[0]]), cell(fields[columns[1]]), cell(fields[columns[2]])); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if len(b.openings) == 0 {
		return nil, errors.New("it names no opening")
	}
	return b, nil
}

// cell undoes the quoting that spreadsheets add.
func cell(field string) string {
	field = strings.TrimSpace(field)
	if len(field) > 1 && field[0] == '"' && field[len(field)-1] == '"' {
		return strings.ReplaceAll(field[1:len(field)-1], `""`, `"`)
	}
	return field
}

func readHeader(fields []string, columns *[3]int) bool {
	found, count := *columns, 0
	for i, field := range fields {
		for column, name := range [...]string{"eco", "name", "pgn"} {
			if strings.EqualFold(cell(field), name) {
				found[column] = i
				count++
			}
		}
	}
	if count == len(columns) {
		*columns = found
	}
	return count == len(columns)
}

func (b *Book) add(eco, name, moves string) error {
	o := &Opening{ECO: eco, Name: name, position: rules.Start()}
	if eco == "" || name == "" {
		return errors.New("the ECO code or the name is empty")
	}
	var buffer [bookPlies]string
	words := buffer[:0]
	for word := range strings.FieldsSeq(moves) {
		if word = word[strings.LastIndexByte(word, '.')+1:]; word != "" {
			words = append(words, word)
		}
	}
	line, err := playWords(&o.position, words)
	if err != nil {
		return err
	}
	b.addLine(o, line)
	return nil
}

// playWords takes the fast way as far as the moves are in canonical SAN, since every run that names an opening reads a book.
func playWords(p *rules.Position, words []string) ([]rules.Move, error) {
	var buffer [bookPlies]rules.PackedSAN
	sans := buffer[:0]
	for _, word := range words {
		sans = append(sans, rules.PackSAN([]byte(word)))
	}
	line := p.PlayPacked(make([]rules.Move, 0, len(words)), sans)
	for _, word := range words[len(line):] {
		san, err := rules.ParseSAN(word)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", word, err)
		}
		m, err := p.Resolve(san)
		if err != nil {
			return nil, fmt.Errorf("%s: %s", word, p.Explain(san))
		}
		p.Play(m)
		line = append(line, m)
	}
	return line, nil
}

// addLine takes an opening, and the moves that lead to it.
func (b *Book) addLine(o *Opening, line []rules.Move) {
	o.index = len(b.openings)
	b.openings = append(b.openings, o)
	b.lines = append(b.lines, line)
	b.named.add(o, line)
}

// All yields the book's lines.
func (b *Book) All() iter.Seq[*Opening] { return slices.Values(b.openings) }

// Hash identifies the book's names and positions, whatever the layout of its file.
func (b *Book) Hash() string {
	hash := sha256.New()
	var line []byte
	for _, o := range b.openings {
		line = o.position.AppendEPD(fmt.Appendf(line[:0], "%s\t%s\t", o.ECO, o.Name))
		hash.Write(append(line, '\n'))
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
