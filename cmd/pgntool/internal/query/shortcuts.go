package query

import (
	"github.com/pgntool/pgntool/replay/batch"
)

// NewTagTests makes, for one goroutine, tests of single values that every selected game passes.
func (s *Selection) NewTagTests() (tests []batch.TagTest) {
	for _, sought := range s.players {
		test := batch.TagTest{Accepts: sought.search.NewFinder().Finds}
		for _, side := range sought.sides {
			test.Names = append(test.Names, playerTags[side])
		}
		tests = append(tests, test)
	}
	return tests
}

// MostPieces is no less than the pieces in some position of every selected game, or else 0.
func (s *Selection) MostPieces() (most int) {
	for _, part := range s.parts {
		if most == 0 || part.mostPieces > 0 && part.mostPieces < most {
			most = part.mostPieces
		}
	}
	return most
}
