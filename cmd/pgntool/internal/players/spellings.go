package players

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/cell"
)

// Spellings gathers those that were shown to be one player. The zero Spellings is empty.
type Spellings struct {
	byText map[string]*variant
}

// variant is one spelling, with those that copies of its games have in its place.
type variant struct {
	text   string
	name   Name
	linked map[*variant]bool
	uses   int
}

// Link notes that two values of a White or Black tag stand for one player.
func (s *Spellings) Link(a, b []byte) {
	a, b = bytes.TrimSpace(a), bytes.TrimSpace(b)
	if bytes.Equal(a, b) {
		return
	}
	one, other := s.find(a), s.find(b)
	if one.isOnePlayer() && other.isOnePlayer() {
		one.linked[other] = true
		other.linked[one] = true
	}
}

func (s *Spellings) find(text []byte) *variant {
	if s.byText == nil {
		s.byText = map[string]*variant{}
	}
	found := s.byText[string(text)]
	if found == nil {
		found = &variant{text: string(text), linked: map[*variant]bool{}}
		found.name.Parse(text)
		s.byText[found.text] = found
	}
	found.uses++
	return found
}

// isOnePlayer is false for "NN", and for partners in consultation.
func (s *variant) isOnePlayer() bool {
	return s.name.IsKnown() && !strings.ContainsAny(s.text, "&+/") && !strings.Contains(s.text, " and ")
}

// Table is the file that [ReadRenaming] reads: each spelling with the fullest of its player, by that name.
// It leaves out a spelling such as "Polgar" that has stood for several people.
func (s *Spellings) Table() []byte {
	all := slices.SortedFunc(maps.Values(s.byText), fuller)
	done := map[*variant]bool{}
	for _, one := range all {
		done[one] = one.isAmbiguous()
	}
	var rows [][2]string
	for _, fullest := range all {
		for _, other := range fullest.claim(done) {
			rows = append(rows, [2]string{fullest.text, other.text})
		}
	}
	slices.SortFunc(rows, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	table := []byte(spellingColumn + "\t" + nameColumn + "\n")
	for _, row := range rows {
		table = append(cell.AppendSeparated(table, []byte(row[1]), '\t'), '\t')
		table = append(cell.AppendSeparated(table, []byte(row[0]), '\t'), '\n')
	}
	return table
}

func (s *variant) isAmbiguous() bool {
	const mostSpellings = 100 // no one has so many, and comparing them all would be slow
	if len(s.linked) > mostSpellings {
		return true
	}
	for a := range s.linked {
		for b := range s.linked {
			if Compare(&a.name, &b.name) == Different {
				return true
			}
		}
	}
	return false
}

// claim finds the spellings that lead to this one and fit it, and marks them all as done.
func (s *variant) claim(done map[*variant]bool) []*variant {
	if done[s] {
		return nil
	}
	done[s] = true
	found := []*variant{s}
	for i := 0; i < len(found); i++ {
		for other := range found[i].linked {
			if !done[other] && Compare(&s.name, &other.name) != Different {
				done[other] = true
				found = append(found, other)
			}
		}
	}
	return found[1:]
}

// fuller puts first the name that spells out more, then the one in the standard's form, then the commoner.
func fuller(a, b *variant) int {
	return cmp.Or(slices.Compare(b.fullness(), a.fullness()), strings.Compare(a.text, b.text))
}

func (s *variant) fullness() []int {
	sounds, lower := 0, 0
	for i, w := range s.name.words {
		if !isCountry(s.text, w) {
			sounds += len(s.name.sound(i))
		}
	}
	if strings.ContainsFunc(s.text, unicode.IsLower) {
		lower = 1
	}
	extras := strings.Count(s.text, "(") + strings.Count(s.text, "[") + len(s.name.numbers)
	return []int{sounds, -extras, lower, min(strings.Count(s.text, ", "), 1), s.uses, len(s.text)}
}

// isCountry reports whether a word is written as the "SUI" of "Korchnoi V., SUI".
func isCountry(text string, w word) bool {
	return len(w.letters) == 3 && !w.isSurname && strings.Contains(text, strings.ToUpper(string(w.letters)))
}
