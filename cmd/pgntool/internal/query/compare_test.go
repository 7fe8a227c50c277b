package query

import (
	"strings"
	"testing"
)

func TestSquaresAreNotMistakenForSizes(t *testing.T) {
	for _, query := range []string{"any(to = [e4])", "any([g1] = K)", "any(from != to)", "any(to = N)", "any(to in ([e4], [d4]))"} {
		if err := (&Selection{Fields: settings}).Where(query); err == nil || !strings.Contains(err.Error(), "only the sizes") {
			t.Errorf("%s: got %v", query, err)
		}
	}
	holds := compiled(where(t, "start(P = p and P[d2 e2] = [d2 e2]) and any(to & N = to and to = 1)"))
	if !holds(gameOf(t, "1. Nf3 *")) {
		t.Error("sets whose sizes can differ do not compare by them")
	}
}

func TestTwoDatesCompareAsDates(t *testing.T) {
	g := gameOf(t, `[Date "2024.06.30"] [UTCTime "18:05:09"] [EventDate "27.05.2024"] [EndDate "2024.??.??"] [SourceDate "soon"] 1. e4 *`)
	for query, want := range map[string]bool{
		"date > tag.EventDate":                           true,
		"timestamp > tag.EventDate and timestamp = date": true,
		"tag.EndDate > date or tag.EndDate < date":       false,
		"date > tag.SourceDate or date < tag.SourceDate": false,
		"date > tag.OtherDate":                           false,
	} {
		if got := compiled(where(t, query))(g); got != want {
			t.Errorf("%s is %v", query, got)
		}
	}
}
