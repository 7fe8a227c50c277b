package charset

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/gogs/chardet"
)

const (
	// The detector is sure from this confidence on. Among the Latin sets it needs a sentence too, since a few names fit any by chance.
	sure     = 30
	sentence = 50
	// Less than a sentence needs more confidence, since two lucky hits reach the usual one.
	sureOfFew = 40
	// The letters of any alphabet pair up into GBK, and one common character among them lifts its confidence far.
	sureOfGBK, sureOfFewInGBK = 70, 100
	// A sample is full with so many bytes, from a file's head or from one game.
	fileSample, gameSample = 8 << 10, 1 << 10
)

// answers has the detector's names for the sets. An ISO set stands for the Windows set of its region.
var answers = map[string]*Set{
	"ISO-8859-1": western, "windows-1252": western,
	"ISO-8859-2": central, "windows-1250": central,
	"ISO-8859-7": greek, "windows-1253": greek,
	"ISO-8859-9": turkish, "windows-1254": turkish,
	"windows-1251": cyrillic, "KOI8-R": koi8, "GB18030": gbk, "Shift_JIS": shiftJIS,
}

// sample is the words that the detector is shown.
type sample struct {
	words []byte
	// seen has the phrases, so that a name counts once however many games it has.
	seen   map[string]bool
	pieces pieceCounts
	// skipsTags is set for a single game, since games that were judged by their names would each get another answer.
	skipsTags bool
	// hasWord is set if the bytes beyond ASCII are enough in a row to be a word of another script.
	hasWord bool
}

func (s *sample) add(p *passage, c clues, size int) {
	s.pieces.add(&c.pieces)
	s.hasWord = s.hasWord || c.longestRun >= shortWord
	if s.seen == nil {
		s.seen = map[string]bool{}
	}
	for phrase, isTag := range p.phrases {
		if isTag && s.skipsTags || s.seen[string(phrase)] {
			continue
		}
		s.seen[string(phrase)] = true
		for word := range bytes.FieldsSeq(phrase) {
			if len(s.words) >= size {
				return
			}
			if !isNotation(word) {
				s.words = append(append(s.words, word...), ' ')
			}
		}
	}
}

// isNotation reports whether a word may be a move or a number, which are of no language.
func isNotation(word []byte) bool {
	const longest = len("100...Qa1xb2+!")
	return len(word) <= longest && bytes.ContainsAny(word, "0123456789")
}

// detect is nil if the sample leaves the set open.
func (s *sample) detect() *Set {
	byMoves := s.pieces.sets()
	if len(byMoves) == 1 {
		return byMoves[0]
	}
	if set := s.askDetector(); set != nil {
		return set
	}
	if len(byMoves) > 0 && byMoves[0] != western { // which needs its notice
		return byMoves[0]
	}
	if len(byMoves) == 0 && s.pieces.hasRussian {
		return cyrillic
	}
	return nil
}

// askDetector is the set that the detector is sure of, among those that the moves allow, or nil.
func (s *sample) askDetector() *Set {
	if !s.hasWord && len(s.words) < sentence {
		return nil
	}
	results, err := chardet.NewTextDetector().DetectAll(s.words)
	if err != nil {
		return nil
	}
	results = slices.DeleteFunc(results, func(r chardet.Result) bool {
		set := answers[r.Charset]
		return r.Confidence < sure || !s.pieces.allow(set) || set != nil && !s.isValidIn(set)
	})
	if len(results) == 0 || len(results) > 1 && results[1].Confidence == results[0].Confidence {
		return nil
	}
	if set := answers[results[0].Charset]; set != nil && s.bearsOut(set, results[0].Confidence) {
		return set
	}
	return nil
}

// isValidIn reports whether the words make characters in a set, which the detector does not ensure.
// Latin words may come from a file that was joined on, and a rare word may have been cut short.
func (s *sample) isValidIn(set *Set) bool {
	const rare = 50
	words, faults := 0, 0
	for word := range bytes.SplitSeq(s.words, []byte(" ")) {
		if first := skipASCII(word, 0); at(word, first+1) >= utf8.RuneSelf {
			words++
			if !set.isValid(word) {
				faults++
			}
		}
	}
	return faults <= words/rare
}

func (s *sample) bearsOut(set *Set, confidence int) bool {
	isSentence := len(s.words) >= sentence
	switch {
	case set.script == accents:
		return isSentence
	case !s.hasWord:
		return false
	case set == gbk:
		return confidence >= sureOfFewInGBK || isSentence && confidence >= sureOfGBK
	}
	return isSentence || confidence >= sureOfFew
}

// choose is the set of a passage that is not UTF-8, in a file whose head has shown a set, or nil.
func choose(p *passage, file *Set) *Set {
	c := p.clues()
	fitsFile := file != nil && !c.contradict(file) && file.canRead(p)
	if fitsFile && file.script == ideographs { // whose bytes often form UTF-8 by chance
		return file
	}
	if p.isMostlyUTF8() {
		return unclear
	}
	if fitsFile {
		return file
	}
	const fewest = 3 // bytes that are worth asking about
	if !c.pieces.hasMove() && p.invalid < fewest {
		return unclear
	}
	own := sample{skipsTags: true}
	own.add(p, c, gameSample)
	if !c.pieces.hasMove() && len(own.words) < sentence {
		return unclear
	}
	if set := own.detect(); set != nil && set.canRead(p) {
		return set
	}
	return unclear
}
