package render

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Headings say whose figure they hold, since that depends on the flags.
const (
	WhitesScore  = "White's score"
	PlayersScore = "Player's score"
	RatingTitle  = "Mean rating"
)

// RatingFootnote explains [RatingTitle].
const RatingFootnote = "The mean rating is of both players."

// Title starts a field's name with a capital, and writes its underscores as spaces.
func Title(name string) string {
	if name == "" {
		return ""
	}
	_, size := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:size]) + strings.ReplaceAll(name[size:], "_", " ")
}

// NoneWithEnough says that --min-games leaves nothing.
func NoneWithEnough(noun string, minGames int64) string {
	return fmt.Sprintf("No %s has %s or more.", noun, Counted(minGames, "game"))
}

// RareFootnote says what --min-games left out, or is "".
func RareFootnote(rare int, noun string, minGames int64) string {
	if rare == 0 {
		return ""
	}
	return fmt.Sprintf("--min-games %d leaves out %s.", minGames, Counted(int64(rare), noun))
}
