package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// multiplied is a JSON report with each game counted many times.
func multiplied(t *testing.T, report string, times float64) string {
	var multiply func(value any) any
	multiply = func(value any) any {
		switch value := value.(type) {
		case float64:
			return int64(value * times)
		case []any:
			for i := range value {
				value[i] = multiply(value[i])
			}
		case map[string]any:
			for name := range value {
				if name == "all_games" {
					delete(value, name)
				} else if name != "schema" && name != "example_games" {
					value[name] = multiply(value[name])
				}
			}
		}
		return value
	}
	text, err := json.Marshal(multiply(decoded[any](t, report)))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestHTMLFitsEveryScreen(t *testing.T) {
	const (
		sideways = `[document.documentElement, ...document.querySelectorAll("main, #details, #line, .card")].filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.tagName + e.id)`
		inView   = `["#board", ".controls", "#moves tbody tr:nth-child(3)"].every(s => {
			const box = document.querySelector(s).getBoundingClientRect();
			return box.height > 20 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth })`
		clearOfBoard = `((board, controls) => controls.top >= board.bottom || controls.left >= board.right)(
			...["#board", ".controls"].map(s => document.querySelector(s).getBoundingClientRect()))`
		// A word that is broken has two boxes.
		brokenWords = `[...document.querySelectorAll(".name, .who")].flatMap(({firstChild: text}) => [...text.data.matchAll(/\p{L}+/gu)].filter(word => {
			const range = new Range();
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			return range.getClientRects().length > 1 }))`
	)
	games := read(t, root, "testdata/random.pgn") + `
		[White "player1"] 1. d4 Nf6 2. c4 c5 3. d5 e6 4. Nf3 b5 1-0
		[White "player1"] 1. c4 e5 1-0
		[Black "player1"] 1. e4 c5 2. Nf3 g6 0-1
	` + strings.Repeat(`[White "Nepomniachtchi, Ian"] [Black "player1"] 1. e4 1-0`+"\n", 3)
	b := openTab(t)
	for _, command := range [][]string{{"stats"}, {"tree", "--depth", "4"}, {"openings", "--by", "name", "--split-by", "colour,speed"}} {
		report := must(t, games, append(command, "--player", "player1", "--player", "player10", "--player", "player11", "--player", "player12", "--player", "player13", "--player", "player18", "--format", "json")...)
		b.show(multiplied(t, report, 7_654_321), "merge")
		for _, size := range [][2]int64{{320, 568}, {568, 320}, {360, 740}, {740, 360}, {720, 1024}, {820, 1180}, {900, 1180}, {1024, 768}, {1280, 600}, {1440, 900}} {
			t.Run(fmt.Sprint(command[0], size), func(t *testing.T) {
				b := tab{t, b.ctx}
				b.do(chromedp.EmulateViewport(size[0], size[1]))
				b.expect(sideways, "")
				b.expect(brokenWords, "")
				if command[0] == "tree" {
					b.expect(inView, "true")
					b.expect(clearOfBoard, "true")
					b.expect(each("#moves .score")+".every(e => e.offsetWidth > 0)", "true")
				}
			})
		}
	}
}

func TestHTMLBarsAgreeWithTheirLabelsAndPrint(t *testing.T) {
	b := openTab(t)
	for _, command := range []string{"stats", "openings", "tree"} {
		b.show("1. e4 1-0 1. e4 * 1. e4 * 1. e4 *\n", command)
		parts := "[...document.querySelector('.results').children]"
		b.expect(parts+".map(e => e.textContent)", "25%,75%")
		b.expect(parts+".map(e => Math.round(20 * e.offsetWidth / e.parentNode.offsetWidth) * 5)", "25,75")
		setMedia := func(media string) {
			if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media}); err != nil {
				t.Fatal(err)
			}
		}
		setMedia("print")
		b.expect(parts+".map(e => getComputedStyle(e).printColorAdjust)", "exact,exact")
		setMedia("screen")
	}
}

func TestHTMLSaysWhenThereIsNothing(t *testing.T) {
	b := openTab(t)
	for _, command := range []string{"stats", "openings", "tree"} {
		b.show("", command)
		b.expectTexts("#nothing", "The input has no games.")
		b.show("1. e4 *\n", command, "--min-elo", "2000")
		b.expectTexts("#nothing", "No game was selected: 1 read, 1 filtered out and 0 rejected.")
		b.show("1. e4 *\n", command)
		b.expectTexts(".figures li:first-child", "1 game")
		b.expect(`/\b1 (games|rows|moves|plies)/.test(document.body.textContent.split("Made with")[0])`, "false")
	}
}

func TestHTMLStats(t *testing.T) {
	b := openTab(t)
	b.show("1. e4 c5 1-0 1. e4 c5 0-1 1. e4 e5 1-0 1. d4 d5 0-1\n", "stats")
	b.expectTexts("#results th, #results .number:not(.quiet)", "white|2|black|2")
	b.expectMention("header", "50.0%\nWhite's score")

	b.show(`[White "`+hostile+`"] [Black "Arlen"] [WhiteElo "1500"] 1. e4 0-1`+"\n", "stats", "--player", "arlen")
	b.expectMention("header", "100.0%\nplayer's score")
	b.expectTexts(".overall .results .win, #player h2, #opponents .who", "100%|Arlen|"+hostile)
	b.expectMention("#player", "1500\nopponents' rating\n2300\nperformance")
	b.expectTexts("#results", "")
}

func TestHTMLOpenings(t *testing.T) {
	const games = `
		[White "me"] [Event "A / B"] 1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 1-0
		[White "me"] [Event "A / B"] 1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 0-1
		[Black "me"] [Event "A / B"] 1. d4 d5 2. c4 e6 0-1
		[Black "me"] [Event "white"] 1. d4 Nf6 2. c4 g6 3. Nc3 d5 1-0
		[White "me"] [Event "C"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0
`
	const indian, gambit, grünfeld, spanish = "King's Indian Defense", "Queen's Gambit Declined", "Grünfeld Defense", "Ruy Lopez"
	b := openTab(t)
	expectNames := func(names ...string) {
		t.Helper()
		b.expectTexts(".name", strings.Join(names, "|"))
	}
	b.show(games, "openings", "--player", "me", "--split-by", "event", "--split-by", "colour")
	expectNames(indian, grünfeld, gambit, spanish)
	b.expectTexts("thead button", "Opening|Event / Colour|Games|Player's score|Mean rating")
	b.expectTexts("td:nth-child(5)", "50.0%|0.0%|100.0%|100.0%")
	b.expectTexts("tr:nth-child(3) .moves", "1. d4 d5 2. c4 e6")
	b.expect(each("tr:nth-child(3) [data-square=e6]")+".length", "1")

	for search, want := range map[string][]string{
		"kings indian": {indian}, "KING’S": {indian}, "defence": {indian, grünfeld}, "grunfeld": {grünfeld}, "gruenfeld defence": {grünfeld},
		"spanish": {spanish}, "QGD": {gambit}, "1. d4": {indian, grünfeld, gambit}, "1.d4 d5": {gambit}, "1. e": {spanish}, "1... Nf6 indian": {indian},
		"Bb5": {spanish}, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4": {spanish}, "2. d4": {},
	} {
		b.fill("#search", search)
		expectNames(want...)
	}
	b.fill("#search", "najdorf")
	b.expectTexts("#count", "No opening matches.")
	b.fill("#search", "")
	b.fill("[name=colour]", b.evaluate(each("[name=colour] option")+".find(e => e.text === 'black').value"))
	expectNames(grünfeld, gambit)
	b.fill("[name=colour]", "")
	b.do(chromedp.SendKeys(chromedp.CSS("#least"), "2"))
	expectNames(indian)
	b.expectTexts("#count", "1 row, 2 games.")
	b.fill("#least", "")

	// Ties keep the order of the sort before.
	b.click("th:nth-child(2) button")
	b.click("th:nth-child(2) button")
	expectNames(spanish, gambit, indian, grünfeld)
	b.click("th:nth-child(5) button")
	expectNames(spanish, gambit, indian, grünfeld)
	b.click("th:nth-child(5) button")
	expectNames(grünfeld, indian, spanish, gambit)

	book := write(t, filepath.Join(t.TempDir(), "book"), "D00\t"+hostile+"\td4\n")
	b.show("1. d4 *\n", "openings", "--book", book)
	expectNames(hostile)
}

func TestHTMLOpeningsSurviveAReload(t *testing.T) {
	const games = `
		[Event "A & B"] 1. e4 e5 2. Nf3 Nf6 1-0
		[Event "A & B"] 1. e4 c5 0-1
		[Event "A & B"] 1. e4 c5 0-1
		[Event "A & B"] 1. e4 c6 1-0
		[Event "A & B"] 1. e4 c6 0-1
		[Event "A & B"] 1. d4 f5 1-0
		[Event "A & B"] 1. d4 f5 1-0
		[Event "C"] 1. e4 e6 1-0
		[Event "C"] 1. e4 e6 1-0
`
	b := openTab(t)
	b.show(games, "openings", "--split-by", "event", "--by", "eco")
	b.fill("#search", "petroff")
	b.expectTexts(".name", "C42 Russian Game")
	b.fill("#search", "1. e4")
	b.fill("[name=event]", "0")
	b.fill("#least", "2")
	b.click("[data-key=score] button")
	b.click("[data-key=score] button")
	const want = "2 rows, 4 games.|White's score|B20 Sicilian Defense|B10 Caro-Kann Defense"
	shown := each("#count, [aria-sort=ascending], .name") + ".map(e => e.textContent).join('|')"
	b.expect(shown, want)
	b.reload()
	b.expect(shown, want)
	b.expect(each("input, select")+".map(e => e.value)", "1. e4,0,2")
	b.expect(each("footer")+"[0].getBoundingClientRect().bottom <= byId('openings').getBoundingClientRect().top", "true")
}

func TestHTMLOpeningsLayOutOnlyTheRowsInReach(t *testing.T) {
	var games strings.Builder
	for round := 1; round <= 8000; round++ {
		fmt.Fprintf(&games, "[Round \"%d\"]\n\n1. e4 *\n\n", round)
	}
	b := openTab(t)
	b.show(games.String(), "openings", "--split-by", "round")
	b.click("th:nth-child(3) button")
	b.click("th:nth-child(3) button")
	b.expectTexts("tbody tr:nth-child(-n + 3) .group, #count", "8,000 rows, 8,000 games.|8000|7999|7998")
	rows := each("tbody tr") + ".length"
	b.expect(rows, "60")
	b.evaluate("scrollTo(0, document.body.scrollHeight)")
	b.expect(rows+" > 60", "true")
}
