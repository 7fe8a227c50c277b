package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pgntool/pgntool/rules"
)

const explored = `
	[White "Arlen"] [Black "Bostad"] [WhiteElo "2400"] [BlackElo "2200"] [Site "https://example.org/1"] 1. e4 c5 2. Nf3 d6 1-0
	[White "` + hostile + `"] [WhiteElo "2000"] [BlackElo "2000"] [Site "javascript://x/alert(1)"] 1. e4 c5 2. c3 0-1
	1. e4 e5 1/2-1/2
	1. d4 d5 0-1
`

// expectLine checks the moves of the line, with a star on the one that was played last.
func (b tab) expectLine(want string) {
	b.Helper()
	b.expect(each("#line button")+`.map(e => e.textContent.replace("\u00a0", " ") + (e.hasAttribute("aria-current") ? "*" : "")).join(" ")`, want)
}

func (b tab) expectFlipped(flipped bool) {
	b.Helper()
	b.expect(each("[data-square=a1]")+"[0].getAttribute('transform') === 'translate(700,0)'", strconv.FormatBool(flipped))
}

// middleOf is the point in the middle of an element, moved by parts of its width.
func (b tab) middleOf(selector string, right, down float64) (x, y float64) {
	b.Helper()
	box := decoded[struct{ X, Y, Width, Height float64 }](b.T, b.evaluate("JSON.stringify("+each(selector)+"[0].getBoundingClientRect())"))
	return box.X + box.Width*(0.5+right), box.Y + box.Height/2 + box.Width*down
}

// square is the middle of a square on a board that has White below.
func (b tab) square(name string) (x, y float64) {
	return b.middleOf("#board", (float64(name[0]-'a')-3.5)/8, (3.5-float64(name[1]-'1'))/8)
}

func (b tab) tap(squares ...string) {
	for _, name := range squares {
		b.do(chromedp.MouseClickXY(b.square(name)))
	}
}

func (b tab) drag(from, to string) {
	x, y := b.square(from)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft))
	x, y = b.square(to)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y, chromedp.ButtonLeft))
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y, chromedp.ButtonLeft))
}

func TestHTMLExplorerShowsAPosition(t *testing.T) {
	b := openTab(t)
	b.show(explored, "tree", "--moves", "e4")
	b.expectTexts("h1, #name, #line", "Explorer from 1. e4 (King's Pawn)|B00 King's Pawn|1. e4")
	b.expect("document.title.startsWith('Explorer from 1. e4')", "true")
	b.expectTexts("#rule", "A game counts only if it passes through 1. e4 (King's Pawn), and only for 8 plies after that.")
	b.expectTexts("#moves tbody td:not(.bar)", "1… c5|67%|2|50.0%|2150|1… e5|33%|1|50.0%|")
	b.expectTexts("#moves .total > :not(.bar)", "Total|100%|3|50.0%|2150")
	b.expectTexts("#games .players", "Arlen (2400) – Bostad (2200)|"+hostile+" (2000) – ? (2000)|? – ?")
	b.expect(each("#games a")+".map(e => e.href)", "https://example.org/1")
	b.expect(each("#board text")+".map(e => e.textContent).sort().join('')", "12345678abcdefgh")
	b.click("#games button.next")
	b.expectTexts("#name", "B20 Sicilian Defense")
	b.expect(each("#board .piece")+".length", "32")

	b.show(`[Variant "Chess960"] [FEN "bbqnnrkr/1ppppppp/p7/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 2"] 2. e4 *`+"\n",
		"tree", "--position", "bbqnnrkr/1ppppppp/p7/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 2")
	b.expectTexts("h1, #moves tbody button", "Explorer from a given position|2. e4")
}

func TestHTMLExplorerKeepsTheLine(t *testing.T) {
	b := openTab(t)
	address := b.show(explored, "tree")
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + kb.ArrowDown + kb.ArrowRight))
	b.expectLine("1. e4 c5 2. c3*")
	b.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft))
	b.expectLine("1. e4* c5 2. c3")
	b.reload()
	b.expectLine("1. e4* c5 2. c3")
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight))
	b.expectLine("1. e4 c5 2. c3*")
	b.click("#line button")
	b.do(chromedp.KeyEvent(kb.ArrowUp + kb.ArrowRight))
	b.expectLine("1. e4 e5*")
	b.evaluate("history.back()")
	b.expectLine("1. e4* c5 2. c3")
	b.click("#end")
	b.click("#flip")
	b.expect("location.hash", "#moves=e4,c5,c3&side=black")

	b.visit(address + "#moves=d4,d5,c4&side=black")
	b.expectLine("1. d4 d5*")
	b.expectMention("#status", "goes on with c4")
	b.expectFlipped(true)
}

func TestHTMLExplorerPlaysAMoveForEachQuickClick(t *testing.T) {
	b := openTab(t)
	b.show("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be3 e5 7. Nb3 Be6 8. f3 Be7 1-0\n", "tree", "--depth", "16")
	x, y := b.middleOf("#moves tbody tr", 0, 0)
	for clicks := 1; clicks <= 16; clicks++ {
		b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(clicks)))
	}
	b.expectTexts("#line [aria-current]", "Be7")

	// One click too many lands on what has taken the table's place.
	x, y = b.middleOf("#games .opens", 0, 0)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.expect(`byId("game").hidden`, "true")
	b.do(chromedp.MouseClickXY(x, y))
	b.expect(`byId("game").hidden`, "false")
}

func TestHTMLExplorerKeepsTheLineUnderAPassingMouse(t *testing.T) {
	b := openTab(t)
	b.visit(b.show(explored, "tree") + "#moves=e4,c5,c3&at=1")
	arrow := each("#board .arrow") + "[0].getAttribute('transform').split(' rotate')[0]"
	for _, right := range []float64{0, 0.1} {
		x, y := b.middleOf("#moves tbody tr:nth-child(2)", right, 0)
		b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	}
	b.expect(arrow, "translate(450 150)")
	b.click("#forward")
	b.expectLine("1. e4 c5* 2. c3")
}

func TestHTMLExplorerStaysFlippedOnBack(t *testing.T) {
	b := openTab(t)
	b.show(explored, "tree")
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + "f"))
	b.evaluate("history.back()")
	b.expectLine("1. e4*")
	b.expectFlipped(true)
	b.reload()
	b.expectFlipped(true)
	b.evaluate(`location.hash = "moves=d4"`)
	b.expectLine("1. d4*")
	b.expectFlipped(false)
}

func TestHTMLExplorerSaysWhereMoveOrdersJoin(t *testing.T) {
	b := openTab(t)
	address := b.show("1. d4 Nf6 2. c4 e6 3. Nc3 1-0\n1. d4 Nf6 2. c4 e6 3. g3 1-0\n1. c4 e6 2. d4 Nf6 3. g3 0-1\n", "tree")
	b.visit(address + "#moves=c4,e6,d4,Nf6")
	b.expectTexts("#remark", "Other move orders join here: 2…\u00a0Nf6 brought 1 game, and the position has 3.")
	b.click("#back")
	b.expectTexts("#remark", "")
}

func TestHTMLExplorerSaysWhichGamesStartElsewhere(t *testing.T) {
	const games = explored + `[FEN "k7/8/8/8/8/8/8/KR6 w - - 0 1"] 1. Rb2 *` + "\n"
	const want = "This leaves out 1 game that started elsewhere, and never reached the position that the tree starts from."
	b := openTab(t)
	b.show(games, "tree")
	b.expectTexts("#remark", want)
	b.show(explored, "tree")
	b.expectTexts("#remark", "")
	if table := must(t, games, "tree"); !strings.Contains(table, want) {
		t.Errorf("the table does not say so:\n%s", table)
	}
}

func TestHTMLExplorerMovesPieces(t *testing.T) {
	b := openTab(t)
	b.show(explored, "tree")
	b.tap("d2", "e2")
	b.expect(each("#board .target")+".length", "1")
	b.tap("e4")
	b.drag("c7", "c5")
	b.expectLine("1. e4 c5*")
	b.drag("d2", "d4")
	b.expectLine("1. e4 c5*")
	b.expectTexts("#status", "No game here went from d2 to d4.")

	const fen = "6k1/P7/8/8/8/8/8/4K2R w K - 0 1"
	var games string
	for _, move := range []string{"O-O", "a8=Q+", "a8=N"} {
		games += `[FEN "` + fen + `"] 1. ` + move + " *\n"
	}
	b.show(games, "tree", "--position", fen)
	b.drag("a7", "a8")
	b.expectTexts("#status", "Choose a8=N or a8=Q+ in the list.")
	for _, to := range []string{"g1", "h1"} {
		b.tap("e1", to)
		b.expectLine("1. O-O*")
		b.click("#back")
	}
}

// randomOpenings is games that soon leave each other.
func randomOpenings(games, plies int) string { return randomGamesOf(rules.Standard, games, plies) }

func randomGamesOf(variant rules.Variant, games, plies int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text []byte
	for game := range games {
		text = fmt.Appendf(text, "[Round %q]\n[Variant %q]\n\n", strconv.Itoa(game), variant.Title())
		p := variant.Start()
		for range plies {
			if moves := p.AppendLegalMoves(nil); len(moves) > 0 {
				m := moves[random.IntN(len(moves))]
				text = append(p.AppendSAN(text, m), ' ')
				p.Play(m)
			}
		}
		text = append(text, "*\n\n"...)
	}
	return string(text)
}

func TestHTMLExplorerExplainsDeadEnds(t *testing.T) {
	b := openTab(t)
	toTheEnd := chromedp.KeyEvent(strings.Repeat(kb.ArrowRight, 20))
	for want, args := range map[string][]string{
		"at its depth of 1 ply":            {"--depth", "1"},
		"No game went on from here":        {"--depth", "9"},
		"has fewer than 2 games, so --min": {"--min-games", "2"},
	} {
		b.show(explored, append([]string{"tree"}, args...)...)
		b.do(toTheEnd)
		b.expectMention("#dead-end", want)
	}
	b.show("1. f3 e5 2. g4 Qh4# 0-1\n", "tree", "--depth", "4")
	b.do(toTheEnd)
	b.expectTexts("#dead-end, #games .next", "Checkmate. The game ends here.|mate")

	b.show(must(t, explored, "tree", "--format", "json"), "merge")
	b.do(toTheEnd)
	b.expectMention("#dead-end", "count the games again with pgntool tree and a higher --depth")

	b.show(randomOpenings(4000, 20), "tree", "--depth", "20")
	b.do(toTheEnd)
	b.expectMention("#dead-end", "capped at the 50,000 most played moves")
	b.expectMention("#moves .others", "1 more")
}
