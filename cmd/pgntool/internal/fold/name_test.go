package fold

import "testing"

func TestFindingNames(t *testing.T) {
	for _, c := range []struct {
		typed, written string
		found          bool
	}{
		{"arls", "Carlsen, Magnus", true},
		{"Carlsen, M", "Carlsen,Magnus", true},
		{"Magnus Carlsen", "Carlsen, Magnus", true},
		{"M. Carlsen", "Carlsen, Magnus", true},
		{"robert hubner", "Hübner, Robert", true},
		{"Maxime Vachier Lagrave", "Vachier-Lagrave, Maxime", true},
		{"OKelly", "O'Kelly de Galway", true},
		{"Nick de Firmian", "DeFirmian, Nick", true},
		{"Анатолий Карпов", "Карпов, Анатолий", true},
		{"?", "?", true},
		{"?", "Tal", false},
		{"Tal Tal", "Tal, Mikhail", false},
		{"Carlsen, H", "Carlsen, Magnus", false},
		{"Li, C", "Carlsen, Linda", false},
		{"So, W", "Sowray, Peter", false},
		{"So, W", "Sokolov, W", false},
	} {
		var f Finder
		if f.Finds(NewName(c.typed), []byte(c.written)) != c.found {
			t.Errorf("%q finds %q: %v", c.typed, c.written, !c.found)
		}
	}
}
