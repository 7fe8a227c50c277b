package query

import (
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

func TestAnExpressionKnowsItsTypeAndWhatItReads(t *testing.T) {
	for text, want := range map[string]struct {
		typ   field.Type
		reads field.Reads
	}{
		"white_elo - black_elo":               {field.Integer, field.ReadsTags},
		"floor(mean_elo / 100) * 100":         {field.Integer, field.ReadsTags},
		"white_elo * 1.0":                     {field.Decimal, field.ReadsTags},
		"white_elo * -1.0":                    {field.Decimal, field.ReadsTags},
		"score = 1":                           {field.Boolean, field.ReadsTags},
		"plies / 2":                           {field.Decimal, field.ReadsMoves},
		"count(true)":                         {field.Integer, field.ReadsMoves},
		"if(any(P[e5]), player, null)":        {field.Text, field.ReadsMoves},
		"if(score = 1, count(book), 0.5)":     {field.Decimal, field.ReadsNotes},
		"final(clock_seconds < 1) as hurried": {field.Boolean, field.ReadsNotes},
	} {
		e, err := ParseExpression(text, Scope{Settings: settings, Per: field.PerPlayer})
		if err != nil {
			t.Fatal(err)
		}
		if f := e.Compile(); f.Type != want.typ || f.Reads != want.reads || e.Reads() != want.reads {
			t.Errorf("%s is %v and reads %v, want %v", text, f.Type, f.Reads, want)
		}
	}
}

func TestNestedRangesCannotDoubleWithoutEnd(t *testing.T) {
	text := strings.Repeat("if(", 90) + "plies" + strings.Repeat(" between 0 and 1, 1, 0)", 90)
	if _, err := ParseExpression(text, Scope{Settings: settings}); err == nil || !strings.Contains(err.Error(), "too much to work out") {
		t.Errorf("got %v", err)
	}
}

// What a report records of an expression must give its name, and be the same expression.
func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		"plies % 2 as odd", `if(side = 'white', eval_cp, -eval_cp) as "a as 'b'"`, "round(round)", "if(check, P, p) & attacks(to)",
		"if(mate, null, null) is null", "if(capture, tag.A, '1') > 2", "if(castle, date, 'x') < date", "- - 1 as as",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		scope := Scope{Settings: settings, Per: field.PerMove}
		e, err := ParseExpression(text, scope)
		if err != nil || len(text) > MaxSize/4 {
			return
		}
		e.Compile()
		again, err := ParseExpression(e.String(), scope)
		if err != nil || again.String() != e.String() || NameIn(e.String()) != e.Name {
			t.Errorf("%q is recorded as %q, which gives %v", text, e, err)
		}
	})
}
