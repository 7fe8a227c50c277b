package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

const boardShown = `document.querySelector("#board svg").getAttribute("aria-label").split(" ")[0]`

func TestHTMLExplorerPlaysThroughAGame(t *testing.T) {
	const game = `[Event "A \"big\" one"]
[Site "Oslo"]
[Date "1999.03.??"]
[Round "4.2"]
[White "` + hostile + `"]
[Black "Bostad"]
[Result "1-0"]
[WhiteElo "2400"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0
`
	b := openTab(t)
	b.show(game, "tree", "--depth", "2")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.expectTexts("#games li .quiet", `A "big" one · round 4.2 · 1999-03 `)
	b.click("#games .opens")
	b.expectTexts("#game-players, #game [aria-current]", hostile+" (2400) – Bostad|1.\u00a0e4")
	b.do(chromedp.KeyEvent(kb.End + kb.ArrowLeft))
	b.reload()
	b.click("#forward")
	b.expect(boardShown, "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR")
	b.expectMention("#game-moves", "1–0 Checkmate.")

	b.evaluate(`navigator.clipboard.writeText = async text => { window.copied = text }`)
	b.click("#copy")
	b.expect("window.copied", game)
	b.evaluate(`navigator.clipboard.writeText = () => Promise.reject()`)
	b.click("#copy")
	b.expect("String(getSelection()).trim()", strings.TrimSpace(game))

	b.do(chromedp.KeyEvent(kb.Escape))
	b.expectLine("1. e4*")
	b.expect(boardShown, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR")
}

// expectFaithfulGames checks that the page has each board of each game, and PGN that reads back as that game.
func (b tab) expectFaithfulGames(games string) {
	b.Helper()
	notDrawn := regexp.MustCompile(`~| [wb] \S+ \S+ ?|\d+ \d+$| `) // which leaves the pieces, the pockets and the checks
	boardsOf := func(text string) (all []string) {
		reader := replay.NewReader(strings.NewReader(text), replay.Options{})
		defer reader.Close()
		for reader.Next() {
			g := reader.Game()
			if g.Fault() != nil {
				b.Fatalf("%v in\n%s", g.Fault(), g.Text())
			}
			var boards []string
			for ply := range g.Plies() {
				boards = append(boards, notDrawn.ReplaceAllString(ply.After().FEN(), ""))
			}
			all = append(all, strings.Join(boards, " "))
		}
		return slices.Sorted(slices.Values(all))
	}
	want := boardsOf(games)
	drawn := decoded[[]string](b.T, b.evaluate(`JSON.stringify(games.map(g => g.steps.map((_, i) => g.placementAfter(i + 1) + g.reservesAfter(i + 1)).join(" ")).sort())`))
	if !slices.Equal(drawn, want) {
		b.Errorf("the page draws\n%q\nwant\n%q", drawn, want)
	}
	if copied := b.evaluate(`games.map(pgnOf).join("\n")`); !slices.Equal(boardsOf(copied), want) {
		b.Errorf("the copies are other games:\n%s", copied)
	}
}

func TestHTMLExplorerDrawsAndCopiesEveryMove(t *testing.T) {
	b := openTab(t)
	games := randomOpenings(40, 300) + "1. e4 -- 2. e5 d5 3. exd6 *\n\n*\n"
	b.show(games, "tree", "--depth", "1")
	b.expectFaithfulGames(games)

	const fen = "1rk3r1/1p4p1/8/8/8/8/1P4P1/1R3KR1 b GBgb - 0 7"
	games = `[Variant "Chess960"] [FEN "` + fen + `"] 7... O-O-O 8. O-O *` + "\n"
	b.show(games, "tree", "--position", fen)
	b.expectFaithfulGames(games)
}

func TestHTMLExplorerDrawsTheVariants(t *testing.T) {
	b := openTab(t)
	for _, variant := range rules.Variants()[rules.Crazyhouse:] {
		games := randomGamesOf(variant, 8, 200)
		b.show(games, "tree", "--variant", variant.String())
		b.expectTexts("h1", "Explorer in "+variant.Title()+", from the initial position")
		b.expectFaithfulGames(games)
	}
}

func TestHTMLExplorerShowsPocketsAndChecks(t *testing.T) {
	const moves = " 1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ "
	pockets := each("#reserves button") + ".map(e => e.value + e.textContent)"
	b := openTab(t)
	b.visit(b.show(`[Variant "Crazyhouse"]`+moves+"4. P@e2 Qxc3 5. dxc3 *\n", "tree", "--variant", "crazyhouse") + "#moves=e4,d5,exd5,Qxd5,Nc3,Qe5")
	b.expect(pockets, "P,p")
	b.click("#reserves [value=P]")
	b.tap("e2")
	b.expect("location.hash.endsWith('Qe5,P@e2')", "true")
	b.expect(pockets, "p")
	b.click("#games .opens")
	b.click("#end")
	b.expect(pockets, "Q,n,p")

	b.show(`[Variant "Three-check"]`+moves+"*\n", "tree", "--variant", "threecheck")
	b.expectTexts("#reserves div", "White needs 3 checks|Black needs 3 checks")
	b.click("#games .opens")
	b.click("#end")
	b.expectTexts("#reserves div", "White needs 3 checks|Black needs 2 checks")
}

func TestHTMLExplorerListsAllGamesOfAPosition(t *testing.T) {
	var games strings.Builder
	for round := 1; round <= 30; round++ {
		moves := []string{"1. Nf3 d5 2. d4 1-0", "1. d4 d5 2. Nf3 Nf6 0-1", "1. e4 1/2-1/2"}[round%3]
		fmt.Fprintf(&games, "[Round \"%d\"] [WhiteElo \"%d\"] %s\n", round, 2000-round, moves)
	}
	b := openTab(t)
	b.visit(b.show(games.String(), "tree") + "#moves=d4,d5,Nf3")
	b.expectTexts("#games h3, #results button:not([hidden]), #more", "Games|All 20|1–0 10|½–½ 0|0–1 10|Show 10 more")
	b.click("#more")
	rounds := each("#games li > :nth-child(3)") + ".map(e => e.textContent.trim().slice(6))"
	b.expect(rounds+".length", "20")
	b.click("#results [value=white]")
	b.expect(rounds, "3,6,9,12,15,18,21,24,27,30")
	b.expectTexts("#games li:first-child .next", "ends here")
	b.fill("#order", "latest")
	b.reload()
	b.expect(rounds, "30,27,24,21,18,15,12,9,6,3")
}

func TestHTMLExplorerPutsWhiteFirstInAnyScript(t *testing.T) {
	b := openTab(t)
	// leftOf is where a letter of an element's text is drawn.
	const leftOf = `((selector, letter) => {
		const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
		while (!texts.nextNode().data.includes(letter));
		const range = new Range(), at = texts.currentNode.data.indexOf(letter);
		range.setStart(texts.currentNode, at);
		range.setEnd(texts.currentNode, at + 1);
		return range.getBoundingClientRect().left;
	})`
	b.show("[White \"אבי\"] [Black \"דן\"] 1. e4 1-0\n", "tree")
	for _, selector := range []string{"#games .players", "#game-players"} {
		b.expect(fmt.Sprintf("%[1]s(%[2]q, 'א') < %[1]s(%[2]q, 'ד')", leftOf, selector), "true")
		b.evaluate("document.querySelector('#games .players').click()")
	}
}

func TestHTMLExplorerOfManyGamesPlaysItsExamples(t *testing.T) {
	games := strings.Repeat("1. e4 e5 *\n\n", 10_000) + `[White "Arlen"] [WhiteElo "2000"] 1. e4 c5 2. Nf3 1-0` + "\n"
	b := openTab(t)
	b.show(games, "tree", "--depth", "1")
	b.expectTexts("#games h3, #games .players", "Example games|Arlen (2000) – ?|? – ?")
	b.click("#games .opens")
	b.expectMention("#game-moves", "Nf3 1–0")
}

func TestHTMLExplorerListsGamesThatWereStoredWithoutMoves(t *testing.T) {
	stored := regexp.MustCompile(`(?s),"record":\{[^}]*\}|,\s*"all_games".*\]`).ReplaceAllString(must(t, explored, "tree", "--moves", "e4 c5", "--format", "json"), "")
	b := openTab(t)
	b.show(stored, "merge")
	b.expectTexts("#games .opens, #games .next", "Nf3|c3")
	b.expectMention("footer", "cannot be played through")
}

// playersGames has Arlen's games. With Black he loses in the Alapin, and with White in the French.
var playersGames = strings.Repeat(`
	[White "Bostad"] [Black "Arlen, Kim"] 1. e4 c5 2. c3 d5 1-0
	[White "Bostad"] [Black "Arlen, Kim"] 1. e4 c5 2. Nf3 0-1
	[White "Bostad"] [Black "Arlen, Kim"] 1. d4 d5 0-1
	[White "Arlen, Kim"] [Black "Bostad"] 1. e4 e6 1/2-1/2
	[White "Arlen, Kim"] [Black "Bostad"] 1. e4 e5 1-0
`, 5) + `[White "Bostad"] [Black "Arlen, Kim"] 1. b4 1-0` + "\n"

func (b tab) expectScores(want string) {
	b.Helper()
	b.expect(each("#moves tbody tr")+`.map(e => [0, 2, 3].map(i => e.cells[i].innerText).join(" ")).join("|")`, want)
}

func (b tab) expectWorstLines(want string) {
	b.Helper()
	b.expect(each("#worst .opens, #worst .outcome")+`.map(e => e.textContent.replaceAll("\u00a0", " ")).join("|")`, want)
}

func TestHTMLExplorerTakesThePlayersSide(t *testing.T) {
	b := openTab(t)
	b.show(playersGames, "tree", "--black", "arlen")
	b.expectTexts("h1, th.score", "Arlen, Kim with Black, from the initial position|Player's score")
	b.expectScores("e4 10 50.0%|d4 5 100.0%|b4 1 0.0%")
	b.expect(each("#moves td.rating, #colours")+".some(e => e.offsetWidth)", "false")
	b.expectTexts("#results button:not([hidden])", "All 16|Wins 10|Draws 0|Losses 6")

	b.click("th.score button")
	b.click("th.score button")
	b.reload()
	b.expectScores("b4 1 0.0%|e4 10 50.0%|d4 5 100.0%")
	b.click("[data-key=move] button")
	b.expectScores("b4 1 0.0%|d4 5 100.0%|e4 10 50.0%")

	b.expectWorstLines("1. e4 c5 2. c3|0.0%")
	b.fill("#enough", "1")
	b.expectWorstLines("1. e4 c5 2. c3|0.0%|1. b4|0.0%")
	b.click("#worst .opens")
	b.expectLine("1. e4 c5 2. c3*")
}

func TestHTMLExplorerLetsTheReaderChooseTheColour(t *testing.T) {
	b := openTab(t)
	b.show(playersGames+`[White "Arlen, Kim"] [Black "Arlen, Jo"] 1. e4 0-1`+"\n", "tree", "--player", "arlen")
	b.expectTexts("h1, #colours button", "arlen, from the initial position|Both 27|With White 10|With Black 16")
	b.expectScores("e4 21 62.5%|d4 5 100.0%|b4 1 0.0%")
	b.expectMention("footer", "leave out 1 game in which both players match")
	b.expectWorstLines("1. e4 c5 2. c3|0.0%|1. e4 e6|50.0%")

	b.click("#worst .opens")
	b.expectTexts("#colours [aria-pressed=true]", "With Black 16")
	b.expectFlipped(false)
	b.click("#colours [value=white]")
	b.expectTexts("#colours [aria-pressed=true]", "With White 10")
	b.reload()
	b.expectLine("1. e4*")
	b.expectScores("e5 5 100.0%|e6 5 50.0%")
	b.expectTexts("#results button:not([hidden])", "All 10|Wins 5|Draws 5|Losses 0")
	b.expectFlipped(true)
}
