package stats

import (
	"strings"
	"testing"
)

func TestAFamilyIsShownByThePositionThatNamesIt(t *testing.T) {
	families := NewOpenings(BuiltInBook(), ByFamily)
	for family, want := range map[string]string{
		"Queen's Gambit Declined": "1. d4 d5 2. c4 e6",
		"Queen's Indian Defense":  "1. d4 Nf6 2. c4 e6 3. Nf3 b6",
		"Sicilian Defense":        "1. e4 c5",
		"St. George Defense":      "1. e4 a6",
		"No such family":          "",
	} {
		if _, got := families.Naming(family); got != want {
			t.Errorf("%s is %q, want %q", family, got, want)
		}
	}
}

func TestWhichLinesCompeteToNameAKey(t *testing.T) {
	book, err := ReadBook(strings.NewReader(strings.NewReplacer("\t", "", "|", "\t").Replace(`
		A1|Named|d4
		A1|Named|c4 e6 Nf3
		A1|Named: by another order|Nf3 e6 c4 d5
		A1|Named: and on|Nf3 e6 c4 b6
		A1|Named: and further|c4 e6 Nf3 f5
		A1|Named: short|c4
		A1|Named: under the short one|c4 c5
		B1|Nameless: long|e4 e5 Nf3
		B1|Nameless: short|e4 c5`)))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		grain     Grain
		key, want string
	}{{ByFamily, "Named", "1. c4 e6 2. Nf3"}, {ByName, "Named", "1. d4"}, {ByECO, "A1", "1. c4"}, {ByFamily, "Nameless", "1. e4 c5"}} {
		if _, got := NewOpenings(book, c.grain).Naming(c.key); got != c.want {
			t.Errorf("%s by grain %d is %q, want %q", c.key, c.grain, got, c.want)
		}
	}
}

func TestAnECOCodeHasAName(t *testing.T) {
	codes := NewOpenings(BuiltInBook(), ByECO)
	for code, want := range map[string]string{
		"B90": "Sicilian Defense: Najdorf Variation", "C42": "Russian Game", "A00": "Van Geet Opening and others", "?": "",
	} {
		if got := codes.Name(code); got != want {
			t.Errorf("%s is %q, want %q", code, got, want)
		}
	}
}
