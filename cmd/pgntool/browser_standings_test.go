package main

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

func TestHTMLStandingsOfARoundRobin(t *testing.T) {
	const games = `
		[Event "E"] [Round "1"] [White "Corvi"] [Black "Arlen"] 1. e4 0-1
		[Event "E"] [Round "2"] [White "Arlen"] [Black "Bostad"] 1. e4 1/2-1/2
		[Event "E"] [Round "3"] [White "Bostad"] [Black "Corvi"] 0-1
		[Event "E"] [Round "4"] [White "Arlen"] [Black "Corvi"] 1. e4 1/2-1/2
		[Event "E"] [Round "5"] [White "Arlen"] [Black "bye"] 1-0
`
	b := openTab(t)
	b.show(games, "standings")
	b.expectTexts("h1, .crosstable thead .result", "E|1|2|3|Bye")
	b.expectTexts("tbody .who b, tbody .points", "Arlen|3|Corvi|1½|Bostad|½")
	b.expectTexts("tbody .result", "|1½|½|1|0½||+||½|−||")
	b.expect(each("#s1-1 .won")+".map(e => e.title)", "Black against Corvi in round 1,No opponent in round 5")
	b.expectMention("footer", "1 game decided by forfeit (Bostad – Corvi in round 3)")

	b.show(strings.NewReplacer("Corvi", hostile, `"E"`, `"`+hostile+`"`).Replace(games), "standings", "--split-by", "event")
	b.expectTexts("h2, #s1-2 .who b", hostile+"|"+hostile)
	b.expect(each("#s1-1 .won")+"[0].title", "Black against "+hostile+" in round 1")

	b.show(strings.Repeat("[White \"a\"] [Black \"b\"] 1. e4 1-0\n[White \"b\"] [Black \"a\"] 1. e4 1/2-1/2\n", 3), "standings")
	b.expectTexts(".match h3, tbody .result", "a against b||4½–1½|1½–4½|")
	b.expectMention(".match", "190.85")
}

func TestHTMLStandingsOfASwiss(t *testing.T) {
	b := openTab(t)
	b.show(`
		[Round "1.1"] [White "Arlen"] [Black "Bostad"] 1. e4 1-0
		[Round "1.2"] [White "Corvi"] [Black "Dunne"] 1. e4 1/2-1/2
		[Round "1.3"] [White "Eder"] [Black "?"] 1-0
		[Round "2.1"] [White "Eder"] [Black "Arlen"] 1. e4 0-1
`, "standings")
	b.expectTexts(".rounds thead .result", "R1|R2")
	b.expectTexts("tbody .who b, tbody .result", "Arlen|5w1|2b1|Eder|1|1w0|Corvi|4w½||Dunne|3b½||Bostad|1b0|")
	b.click("#s1-1 .result a")
	b.expectTexts(":target .who b", "Bostad")
}

func TestHTMLStandingsFitEveryScreenInLightAndDark(t *testing.T) {
	const (
		namesStay = `(document.querySelector(".sheet").scrollLeft = 9999, document.querySelector("tbody .who").getBoundingClientRect().left >= 0)`
		contrast  = `(style => Math.sign(style(".won b").color.match(/\d+/)[0] - style(".won").backgroundColor.match(/\d+/)[0]))(s => getComputedStyle(document.querySelector(s)))`
	)
	b := openTab(t)
	b.show(swissOf(60, 11)+`[White "`+strings.Repeat("x", 5000)+`"] [Black "y"] [Round "1"] 1-0`+"\n", "standings")
	for _, width := range []int64{320, 740, 1440} {
		b.do(chromedp.EmulateViewport(width, 700))
		b.expect("document.documentElement.scrollWidth <= document.documentElement.clientWidth", "true")
		b.expect(namesStay, "true")
		b.expect(`document.querySelector("tbody .who").offsetWidth < 0.55 * innerWidth`, "true")
	}
	for scheme, want := range map[string]string{"light": "-1", "dark": "1"} {
		params := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
		if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, params); err != nil {
			t.Fatal(err)
		}
		b.expect(contrast, want)
	}
}
