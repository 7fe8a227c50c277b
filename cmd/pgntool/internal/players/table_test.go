package players

import (
	"strings"
	"testing"
)

func TestTablesAsPeopleSaveThem(t *testing.T) {
	want, err := ReadRenaming([]byte("Arlen,M\tArlén, Mira\n=x\tTeo \"T\" Bostad"))
	if err != nil || len(want.lists[bothPlayers].names) != 2 {
		t.Fatal(want, err)
	}
	for _, text := range []string{
		"spelling\tname\r\n\"Arlen,M\"\t\"Arlén, Mira\"\r\n\t\r\n'=x\t\"Teo \"\"T\"\" Bostad\"\r\n",
		"Our players\n\nName;Spelling;Note\nArlén, Mira ; Arlen,M;checked\nTeo \"T\" Bostad;=x;\n",
		"spelling, name\r\"Arlen,M\", \"Arlén, Mira\"\r# a remark\rspelling,name\r=x,\"Teo \"\"T\"\" Bostad\"",
	} {
		if got, err := ReadRenaming([]byte(text)); err != nil || got.Hash() != want.Hash() {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func TestBadTablesNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"Arlen,M  Arlen, Mira":             "line 1: no name follows",
		"spelling,name\nArlen,M,Arlen, M.": "line 2: more cells",
		"a\tb\tresult":                     "line 1: in column 3, the tag Result cannot be changed",
		"a\tb\tsee above":                  "no name for a tag",
		"a\tb\tc\td":                       "line 1: too many cells",
		"spelling\tname\na\t":              "line 2: the row needs both",
		"a\tb\n\na\tc":                     `line 3: "a" becomes "c" here, but "b"`,
		"a\x00\t\x00b\x00":                 "not a text file",
	} {
		if _, err := ReadRenaming([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSpellingsLeadToTheFullest(t *testing.T) {
	var s Spellings
	for _, pair := range [][2]string{
		{"Shirov,A", "Alexei Shirov"}, {"Shirov,A", "Shirov, Alexei"}, {"Shirov, Alexei", "SHIROV, Alexei (LAT)"},
		{"Polgar", "Polgar, Judit"}, {"Polgar", "Polgar, Sofia"}, {"NN", "Tal"}, {"Morphy", "Morphy & Barnes"},
	} {
		s.Link([]byte(pair[0]), []byte(pair[1]))
	}
	want := "spelling\tname\nAlexei Shirov\tShirov, Alexei\nSHIROV, Alexei (LAT)\tShirov, Alexei\nShirov,A\tShirov, Alexei\n"
	if got := string(s.Table()); got != want {
		t.Errorf("got\n%s", got)
	}
}
