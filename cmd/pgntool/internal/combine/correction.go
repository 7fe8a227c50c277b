package combine

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
)

// correction is the one fact in which two copies of a game contradict each other.
type correction uint8

const (
	noCorrection correction = iota
	ofResult
	ofDate
	ofRound // or of the board
)

// changesOccasion reports whether the two copies could as well be a game and its repetition.
func (c correction) changesOccasion() bool { return c == ofDate || c == ofRound }

// takesCorrections reports whether the user has said which of two contradicting copies is right.
func (p Preference) takesCorrections() bool { return p != Best }

// judge decides whether two games are copies of one. Their order does not matter.
func (p Preference) judge(a, b *digest) verdict {
	v := judgeCopies(a, b)
	if v.finding != oneGame && p.takesCorrections() {
		if corrected, isOne := judgeCorrection(a, b); isOne {
			return corrected
		}
	}
	return v
}

// judgeCorrection takes two long games with the same moves and players for one, if just one fact is against it.
func judgeCorrection(a, b *digest) (v verdict, isOne bool) {
	if a.start != b.start || !bytes.Equal(a.line, b.line) {
		return v, false
	}
	v = verdict{finding: oneGame, agreement: agreement{relation: equal}, correction: findCorrection(a, b)}
	if v.correction == noCorrection || !v.isLongAndEqual(a, b) {
		return v, false
	}
	v.occasion = compareOccasions(a.readFacts(), b.readFacts())
	v.players = comparePlayers(a.readFacts(), b.readFacts())
	switch {
	case v.mayBeAnalysis(a, b):
	case v.players != players.Same, haveSwappedColours(a, b):
	case v.correction.changesOccasion() && isRepetition(a, b):
	default:
		return v, true
	}
	return v, false
}

// isRepetition reports whether two occasions are to be believed: if one file lists both, or if a program has written them.
func isRepetition(a, b *digest) bool {
	return a.files.overlap(b.files) || a.isByEngines || b.isByEngines
}

// findCorrection finds none where several facts differ. Nor does it where the times, the addresses,
// the time controls or the places differ, since those are what tells a repetition from a copy.
func findCorrection(one, other *digest) correction {
	a, b := one.readFacts(), other.readFacts()
	if voteOnTimes(a, b) == against || haveOtherAddresses(a, b) || haveOtherClocks(a, b) || haveOtherPlaces(a, b) {
		return noCorrection
	}
	differs := []bool{
		ofResult: contradict(one.result, other.result),
		ofDate:   voteOnDates(a.date, b.date, 3) == against,
		ofRound:  voteOnRounds(a.round, b.round) == against || voteOnRounds(a.board, b.board) == against,
	}
	first := slices.Index(differs, true)
	if first < 0 || slices.Contains(differs[first+1:], true) {
		return noCorrection
	}
	return correction(first)
}
