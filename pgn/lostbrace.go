package pgn

import (
	"bytes"
	"slices"
	"sort"
)

// A comment that has lost its } runs on to the end of the next one, and swallows the moves
// between them. All that shows is a { inside it, which an honest comment may have too.
// So the game is read again for each place where the brace may have stood.

// The bounds of that search in one game. Past them the game is rejected.
const (
	maxVersions     = 1024
	maxVersionBytes = 64 << 20
)

// braceSearch looks for the lost braces of one game.
type braceSearch struct {
	game     *Game
	scanner  Scanner
	supplied []lostBrace // those found so far
	versions int
}

// version is a game as it reads with some braces supplied.
type version struct {
	Game
	brace   lostBrace // the last of those braces
	numbers []moveNumber
	// flaws counts the move numbers that jump, and the parentheses that do not pair.
	flaws int
	// supplied is all of those braces. legal means something once the version has been played.
	supplied      []lostBrace
	played, legal bool
}

func (g *Game) reconsiderBraces(play referee) {
	search := braceSearch{game: g}
	var current *version
	for i := 0; i < len(g.Tokens); i++ {
		comment := g.Tokens[i]
		if comment.Kind != Comment || at(g.Text, comment.Offset()-1) != '{' {
			continue
		}
		text := g.TokenText(comment)
		inner := bytes.IndexByte(text, '{')
		if inner < 0 || bytes.IndexByte(text, '}') >= 0 {
			continue
		}
		open := comment.Offset() - 1
		before := closed(g.Text[:comment.Offset()+inner])
		places := possibleBraces(before, open)
		if len(places) == 0 && !hasMove(before, open+1) {
			continue
		}
		if current == nil {
			current = search.read()
		}
		better, doubtful := search.judge(play, current, before, open, places)
		if doubtful {
			g.note(Syntax, open, "this comment seems to have lost its }, and no single place for it makes the game legal")
			return
		}
		if better != nil {
			search.supplied = append(search.supplied, better.brace)
			current = better
			g.adopt(better)
		}
	}
}

// judge finds the version in which the comment that opens at an offset ends at one of some places. The
// text ends at its inner brace. There is no such version if the comment is honest, or if it is doubtful.
func (b *braceSearch) judge(play referee, honest *version, text cursor, open int, places []lostBrace) (best *version, doubtful bool) {
	suspect := honest.jumpsAfter(text.end()) && hasMove(text, open+1)
	tied := false
	for _, c := range places {
		if b.versions >= maxVersions || b.versions*len(b.game.Text) > maxVersionBytes {
			return nil, true
		}
		v := b.read(c)
		if v == nil || v.flaws > honest.flaws {
			continue
		}
		// Moves that fit the game's numbers were swallowed, even if a slip makes them illegal.
		suspect = suspect || v.flaws < honest.flaws || c.numbered
		switch {
		case !b.isLegal(v, play):
		case best == nil || v.flaws < best.flaws:
			best = v
			tied = false
		case v.flaws == best.flaws && !best.brace.numbered:
			tied = tied || v.brace.moves != best.brace.moves
		}
	}
	if best == nil {
		return nil, suspect
	}
	// One bare move before the inner brace is as likely to be quoted as played.
	weak := !suspect && best.brace.moves < 2 && b.isLegal(honest, play)
	if tied || weak {
		return nil, true
	}
	return best, false
}

// read scans the game with the braces found so far, and any more. It is nil if those end the game early.
func (b *braceSearch) read(more ...lostBrace) *version {
	b.versions++
	v := &version{supplied: slices.Concat(b.supplied, more)}
	v.Tokens = make([]Token, 0, 2*len(b.game.Tokens))
	end := b.scan(v, true)
	if len(more) > 0 {
		if end < len(b.game.Text) {
			return nil
		}
		v.brace = more[0]
	}
	v.numbers = moveNumbers(v.Tokens, b.game.FirstPly)
	v.flaws = b.scanner.nesting.strays + len(b.scanner.nesting.open)
	for _, number := range v.numbers {
		if number.jumps {
			v.flaws++
		}
	}
	return v
}

// isLegal gives a version the tokens that the game would have, and plays them.
func (b *braceSearch) isLegal(v *version, play referee) bool {
	if v.played {
		return v.legal
	}
	v.played = true
	b.scan(v, b.game.doubts.layout)
	if !v.hasFault() {
		tokens, variations := b.game.Tokens, b.game.variations
		b.game.Tokens = v.Tokens
		b.game.variations = v.variations
		_, _, v.legal = play()
		b.game.Tokens = tokens
		b.game.variations = variations
	}
	return v.legal
}

func (b *braceSearch) scan(v *version, layout bool) (end int) {
	s, into := &b.scanner, &v.Game
	s.supplied = v.supplied
	s.alwaysFast = true
	s.Reset(Chunk{Text: b.game.Text})
	s.Layout = layout
	into.reset()
	end, _ = s.scanTags(into, s.text())
	return s.scanMovetext(into, s.text(), end)
}

// jumpsAfter reports whether the first move number after an offset is a jump.
func (v *version) jumpsAfter(offset int) bool {
	i := sort.Search(len(v.numbers), func(i int) bool { return v.numbers[i].offset > offset })
	return i < len(v.numbers) && v.numbers[i].jumps
}

// adopt gives g the movetext of a version.
func (g *Game) adopt(v *version) {
	g.Tokens = append(g.Tokens[:0], v.Tokens...)
	g.Result = v.Result
	g.variations = v.variations
	g.closing = v.closing
	g.doubts.letterGlyph = v.doubts.letterGlyph
	const lost = "the comment has lost its }, which is put back before the moves that follow"
	// A rescan of the decoded text finds every other problem again.
	g.Problems = slices.DeleteFunc(g.Problems, func(p Problem) bool {
		return p.Kind != Encoding && p.Message != lost && p.Message != badByte && p.Message != g.doubts.cut.message()
	})
	for _, p := range v.Problems {
		g.note(p.Kind, p.Offset, p.Message)
	}
	g.note(RepairedStructure, v.brace.open, lost)
}
