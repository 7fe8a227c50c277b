package judge

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// languageSet has a bit for each of alphabets.
type languageSet uint64

// Verdict is what games tell of their file's language.
type Verdict struct {
	// IsOpen is set if the file's language could change what becomes of a game.
	IsOpen bool
	// fits is the languages in which the games are legal, as far as their letters settle that.
	fits    languageSet
	isMixed bool
}

// Verdict is that of the last game.
func (r *Replayer) Verdict() Verdict { return r.verdict }

// Add takes in another game.
func (v *Verdict) Add(game Verdict) {
	switch {
	case game.fits == 0 || v.isMixed:
	case v.fits == 0:
		v.fits = game.fits
	default:
		v.fits &= game.fits
		v.isMixed = v.fits == 0
	}
}

// Language is one that fits all the games, or nil if they are mixed or nothing shows it.
func (v *Verdict) Language() *pgn.Language {
	if v.fits == 0 {
		return nil
	}
	if v.fits&1 != 0 { // which spares a run over English games the other alphabets
		return english.language
	}
	return alphabets()[bits.TrailingZeros64(uint64(v.fits))].language
}

// choose leaves the game's reading in r.best, by the rules in docs/languages.md.
func (r *Replayer) choose(g *Original) {
	if r.Language != nil {
		g.language = r.Language
		if !r.best.read(g, r.alphabetOf(r.Language)) {
			r.suggest(g, surveyLetters(g, false))
		}
		return
	}
	file := r.alphabetOf(r.FileLanguage)
	g.language = english.language
	triedEnglish := file == nil || file == english
	if triedEnglish && r.best.read(g, english) && !r.best.pawnLetter && showsEnglish(g.Tokens) {
		r.verdict.fits = 1
		return
	}
	letters := surveyLetters(g, false)
	if letters == 0 && (!triedEnglish || r.best.failed) {
		letters = surveyLetters(g, true)
	}
	// P is a Dutch knight if it can be, and otherwise a pawn.
	if letters&letterP != 0 && !r.onlyDropsPawns(g, letters, cmp.Or(file, english)) && r.tryForeign(g, letters, file) {
		return
	}
	letters &^= letterP
	if english.has(letters) {
		if !triedEnglish || r.best.alphabet != english {
			r.best.read(g, english)
		}
		r.chooseWithEnglishLetters(g, letters, file)
	} else if !r.tryForeign(g, letters, file) {
		r.findFurthest(g, letters, file)
	}
}

// onlyDropsPawns reports whether a game is legal in the likeliest language with P for nothing but a dropped pawn, as is standard.
func (r *Replayer) onlyDropsPawns(g *Original, letters letterSet, a *alphabet) bool {
	return g.start.Variant().HasDrops() && !a.hasKnightP() && a.has(letters&^letterP) && r.trial.read(g, a) && !r.trial.pawnLetter
}

// showsEnglish reports whether the first letters of the moves can be in no other language.
// N alone does not show it, since that is a Romanian bishop. A few moves usually settle it.
func showsEnglish(tokens []pgn.Token) bool {
	const (
		knightOrQueen = 1<<('N'&63) | 1<<('Q'&63)
		notRomanian   = 1<<('B'&63) | 1<<('Q'&63) | 1<<('K'&63)
	)
	var initials uint64 // a bit for the low six bits of each
	for i := range tokens {
		if t := &tokens[i]; t.Kind == pgn.Move {
			initials |= 1 << (t.Value & 63)
		}
		if min(initials&knightOrQueen, initials&notRomanian) != 0 {
			return true
		}
	}
	return false
}

func (r *Replayer) alphabetOf(language *pgn.Language) *alphabet {
	switch language {
	case nil:
		return nil
	case english.language:
		return english
	}
	for _, a := range alphabets() {
		if a.language == language {
			return a
		}
	}
	if r.custom == nil || r.custom.language != language {
		r.custom = newAlphabet(language)
	}
	return r.custom
}

// has reports whether the letters are all in the alphabet. Figurines are in every one.
func (a *alphabet) has(letters letterSet) bool { return letters&^(a.all|figurines) == 0 }

// readsAlike reports whether two alphabets take the letters for the same pieces.
func (a *alphabet) readsAlike(b *alphabet, letters letterSet) bool {
	for role := rules.Knight; role <= rules.King; role++ {
		if (a.byRole[role]^b.byRole[role])&letters&^figurines != 0 {
			return false
		}
	}
	return true
}

// candidates appends one alphabet for each way to read the letters, the file's first.
func candidates(dst []*alphabet, letters letterSet, file *alphabet, mustHave bool) []*alphabet {
	consider := func(a *alphabet) {
		// Latin look-alikes alone make no game Russian or Greek.
		lookAlike := !a.isLatin && letters&^(latinLetters|figurines) == 0 && a != file
		if (a.has(letters) || !mustHave) && !lookAlike && !slices.ContainsFunc(dst, func(b *alphabet) bool { return a.readsAlike(b, letters) }) {
			dst = append(dst, a)
		}
	}
	if file != nil {
		consider(file)
	}
	for _, a := range alphabets() {
		consider(a)
	}
	return dst
}

// tryForeign reads a game in each language that has its letters, and reports whether one is legal.
func (r *Replayer) tryForeign(g *Original, letters letterSet, file *alphabet) bool {
	var buffer [24]*alphabet
	var fits languageSet
	for _, a := range candidates(buffer[:0], letters, file, true) {
		if fits == 0 {
			if !r.best.read(g, a) {
				continue
			}
			g.language = a.language
		} else if !r.trial.read(g, a) {
			continue
		} else if !r.trial.agrees(&r.best) {
			r.warnOfAmbiguity(g, file)
		}
		for i, b := range alphabets() {
			if b.has(letters) && b.readsAlike(a, letters) {
				fits |= 1 << i
			}
		}
	}
	r.verdict.fits = fits
	return fits != 0
}

// chooseWithEnglishLetters starts from the English reading, in r.best.
func (r *Replayer) chooseWithEnglishLetters(g *Original, letters letterSet, file *alphabet) {
	legal := !r.best.failed
	if legal && letters == figurines {
		i := slices.IndexFunc(alphabets(), func(a *alphabet) bool { return a.all == figurines })
		g.language = alphabets()[i].language
		r.verdict.fits = 1 << i
		return
	}
	if legal && letters&letterN != 0 && letters&letterQ == 0 {
		r.chooseWithN(g, letters, file)
		return
	}
	if legal && (letters&letterQ != 0 || slices.ContainsFunc(r.best.moves, isQueening)) {
		r.verdict.fits = 1
		return
	}
	if file != nil && file != english && file.has(letters) {
		if r.trial.read(g, file) || !legal && r.trial.faultToken > r.best.faultToken {
			r.best, r.trial = r.trial, r.best
			g.language = file.language
			legal = !r.best.failed
		}
	}
	if !legal {
		r.suggest(g, letters)
		r.verdict.IsOpen = r.best.fault.suggestion != nil
		return
	}
	if file == english {
		return
	}
	var buffer [24]*alphabet
	for _, a := range candidates(buffer[:0], letters, r.best.alphabet, true)[1:] {
		if r.trial.read(g, a) && !r.trial.agrees(&r.best) {
			r.warnOfAmbiguity(g, file)
			break
		}
	}
}

// chooseWithN starts from a legal English reading in which N is a knight. It gives way
// only to the file's language, if that too has an N.
func (r *Replayer) chooseWithN(g *Original, letters letterSet, file *alphabet) {
	r.verdict.fits = 1
	for i, a := range alphabets() {
		if a == english || !a.has(letters) || !r.trial.read(g, a) {
			continue
		}
		r.verdict.fits |= 1 << i
		if a == file {
			r.best, r.trial = r.trial, r.best
			g.language = file.language
		}
		if !r.trial.agrees(&r.best) {
			r.warnOfAmbiguity(g, file)
		}
	}
}

func isQueening(m rules.Move) bool { return m.Promotion() == rules.Queen }

// warnOfAmbiguity warns at the first move that r.trial reads otherwise than r.best.
func (r *Replayer) warnOfAmbiguity(g *Original, file *alphabet) {
	r.verdict.IsOpen = true
	if file == english || r.best.hasWarned(pgn.AmbiguousLanguage) {
		return
	}
	r.best.spell(g)
	r.trial.spell(g)
	move := 0
	for _, t := range g.Tokens {
		if t.Kind != pgn.Move {
			continue
		}
		if r.best.sans[move] != r.trial.sans[move] {
			r.best.warnings = append(r.best.warnings, Diagnostic{Kind: pgn.AmbiguousLanguage, Offset: t.Offset(),
				reason: "from here the moves are legal in more than one language, and differ", language: g.language})
			return
		}
		move++
	}
}

// findFurthest leaves in r.best the reading whose fault comes last.
func (r *Replayer) findFurthest(g *Original, letters letterSet, file *alphabet) {
	var buffer [48]*alphabet
	for i, a := range candidates(candidates(buffer[:0], letters, file, true), letters, file, false) {
		// A reading can be legal although the survey took a word for a foreign letter.
		if legal := r.trial.read(g, a); i == 0 || r.best.failed && (legal || r.trial.faultToken > r.best.faultToken) {
			r.best, r.trial = r.trial, r.best
			g.language = a.language
		}
	}
}

// suggest names, in the fault, a language in which the game is legal.
func (r *Replayer) suggest(g *Original, letters letterSet) {
	var buffer [24]*alphabet
	for _, a := range candidates(buffer[:0], letters, nil, true) {
		if a != r.best.alphabet && r.trial.read(g, a) {
			r.best.fault.suggestion = a.language
			return
		}
	}
}
