package pgn

import "cmp"

// closing is what a word at the end of the moves, such as "Resigns." or "remis", says of the result.
type closing struct {
	how closingKind
	// side is the win of the side that the words name, as in "Black resigns", or NoResult.
	side Result
	// end is the offset after it.
	end int
	// described is set if it follows moves in descriptive notation, and gives a result.
	described bool
}

type closingKind uint8

const (
	notClosed closingKind = iota
	byMate
	byDraw
	byResignation
	byWin
)

// The words that close a game in the built-in languages.
// None may look like a move to the scanner of excluded games, as "abb." would.
//
//nolint:misspell // They are not all English.
var closingWords = [...]wordList{
	byMate: {text: "checkmate|mates|mate|échec et mat|echec et mat|mat|schachmatt|matt|jaque mate|scacco matto|matto|xeque-mate|xeque mate|" +
		"schaakmat|skakmat|sjakk matt|schack matt|shakkimatti|matti|skák og mát|mát|șah mat|szach mat|šach mat|sakk-matt|мат"},
	byDraw: {text: "draw agreed|agreed drawn|drawn game|game drawn|drawn|draw|stalemate|partie nulle|nulle|pat|patt|remis|unentschieden|" +
		"tablas|ahogado|patta|stallo|empate|empatada|remise|remi|uafgjort|uavgjort|oavgjort|tasapeli|tasan|patti|viik|jafntefli|" +
		"remiză|remiza|remíza|döntetlen|ничья|пат"},
	byResignation: {text: "resigns|resigned|abandonnent|abandonne|abandon|aband.|aufgegeben|aufgabe|aufg.|gibt auf|gab auf|" +
		"abandonan|abandonam|abandona|abandono|se rinden|se rinde|rinden|rinde|abbandona|abbandono|desistem|" +
		"opgivet|opgiver|oppgitt|gir opp|ga opp|uppgivet|ger upp|gav upp|opgegeven|geeft op|gaf op|luovutti|luovuttaa|" +
		"alistus|alistub|gefið|gafst upp|gefst upp|cedează|cedeaza|poddały się|poddały|poddane|se vzdal|vzdal se|vzdal|vzdáno|" +
		"feladta|feladja|сдались|сдался|сдалась|сдаются"},
	byWin: {text: "wins|won|gagnent|gewinnt|gewann|ganan|vince|ganham|vinder|vinner|wint|voitti|võitis|vann|câștigă|wygrały|vyhrál|nyert|выиграли"},
}

var (
	leadingWords = wordList{text: "and|et|und|y|e|og|och|en|ja|și|i|a|és|и"}
	articles     = wordList{text: "les|des|las|il|as|the"}
	whiteWords   = wordList{text: "white|blancs|weiß|weiss|blancas|bianco|brancas|hvid|hvit|vit|wit|valkea|valge|hvítur|albul|białe|bílý|világos|белые"}
	blackWords   = wordList{text: "black|noirs|schwarz|negras|nero|pretas|sort|svart|zwart|musta|must|svartur|negrul|czarne|černý|sötét|чёрные|черные"}
	// checkWords follow a move in the middle of a game.
	checkWords = wordList{text: "dis. ch.|dis ch|dbl. ch.|dbl ch|double ch|check|ch.|ch|échec|schach|jaque|scacco|xeque|schaak|шах"}
)

// closing reads a phrase such as "matt", "and Black resigns." or "abandon des Blancs".
func (r *phraseReader) closing() (c closing) {
	r.hasWholeWord(&leadingWords)
	c.side = r.side()
	for how := byMate; how <= byWin && c.how == notClosed; how++ {
		if r.hasWholeWord(&closingWords[how]) {
			c.how = how
		}
	}
	if c.side == NoResult && c.how >= byResignation && r.text.at(r.pos-1) != '.' && !isLineEnd(r.text.at(r.text.skipBlanks(r.pos))) {
		c.side = r.side()
	}
	for r.peek() == '.' || r.peek() == '!' {
		r.pos++
	}
	return c
}

func (r *phraseReader) side() Result {
	start := r.pos
	r.hasWholeWord(&articles)
	if r.hasWholeWord(&whiteWords) {
		return WhiteWins
	}
	if r.hasWholeWord(&blackWords) {
		return BlackWins
	}
	r.pos = start
	return NoResult
}

// ClosingResult is the result that a word after the last move gives, such as "remis" or "Black
// resigns", or else NoResult. Package replay takes it into Result where no other is written.
//
// A bare "Resigns" is said of the loser, if the marker or the Result tag names one, and else of
// the side to move, so FirstPly must be set. If the word is one for mate, ifMate is set: the
// result then holds only if the board shows mate.
func (g *Game) ClosingResult() (result Result, ifMate bool) {
	if g.closing.how == notClosed {
		return NoResult, false
	}
	ply, depth := g.FirstPly, 0
	for _, t := range g.Tokens {
		switch {
		case t.Kind == Open:
			depth++
		case t.Kind == Close:
			depth--
		case t.Kind == Move && depth == 0 && t.Offset() >= g.closing.end:
			return NoResult, false // play went on
		case t.Kind == Move && depth == 0:
			ply++
		}
	}
	lastMover := [2]Result{BlackWins, WhiteWins}[ply&1]
	written := cmp.Or(g.Result, ParseResult(g.Tag("Result")))
	switch c := g.closing; {
	case c.how == byDraw:
		return Draw, false
	case c.how == byWin:
		return c.side, false
	case c.how == byResignation && c.side != NoResult:
		return WhiteWins + BlackWins - c.side, false
	case c.how == byResignation && (written == WhiteWins || written == BlackWins):
		return written, false // a player may also resign just after moving
	default:
		return lastMover, c.how == byMate
	}
}
