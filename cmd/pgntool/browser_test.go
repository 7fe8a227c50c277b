package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// tab is a phone-sized browser tab that fails the test on any console message or request.
type tab struct {
	*testing.T
	ctx context.Context
}

func openTab(t *testing.T) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(need(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var mutex sync.Mutex
	var unwanted []any
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		stop()
		mutex.Lock()
		defer mutex.Unlock()
		for _, event := range unwanted {
			t.Errorf("the page caused %+v", event)
		}
	})
	err := chromedp.Listen(ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			unwanted = append(unwanted, event.ExceptionDetails.Exception)
		case *log.EventEntryAdded:
			unwanted = append(unwanted, event.Entry)
		case *runtime.EventConsoleAPICalled:
			unwanted = append(unwanted, event.Args)
		case *network.EventRequestWillBeSent:
			if url := event.Request.URL; !strings.HasSuffix(url, "/report.html") && !strings.HasPrefix(url, "data:") {
				unwanted = append(unwanted, url)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return tab{t, ctx}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b tab) show(games string, args ...string) {
	page := filepath.Join(b.TempDir(), "report.html")
	must(b, games, append(args, "-o", page)...)
	b.do(chromedp.EmulateViewport(360, 740), chromedp.Navigate("file://"+page))
	b.expect("String(document.documentElement.scrollWidth <= innerWidth)", "true")
}

func (b tab) expect(script, want string) {
	b.Helper()
	if got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script)); got != want || err != nil {
		b.Errorf("%s is %q, %v; want %q", script, got, err, want)
	}
}

func (b tab) expectTexts(selector, want string) {
	b.Helper()
	b.expect("[...document.querySelectorAll('"+selector+"')].map(e => e.textContent).join('|')", want)
}

func TestHTMLReports(t *testing.T) {
	const games = "1. e4 c5 1-0 1. e4 c5 0-1 1. e4 e5 1-0 1. d4 d5 0-1\n"
	const hostile = `</td><img src=x onerror=alert(1)>`
	b := openTab(t)

	b.show(games, "stats")
	b.expectTexts("#results th, #results .number:not(.quiet)", "white|2|black|2")

	book := write(t, filepath.Join(t.TempDir(), "book"), "B20\tSicilian\te4 c5\nC20\tOpen\te4 e5\nD00\t"+hostile+"\td4\n")
	b.show(games, "openings", "--book", book)
	const names = ".name"
	b.expectTexts(names, "Sicilian|"+hostile+"|Open")
	b.do(chromedp.WaitVisible(chromedp.CSS(".board svg")), chromedp.Click(chromedp.CSS("th:nth-child(4) button")))
	b.expectTexts(names, "Open|Sicilian|"+hostile)
	b.expect("String(document.querySelector('.name').getBoundingClientRect().left >= document.querySelector('.board').getBoundingClientRect().right)", "true")
	b.do(chromedp.Click(chromedp.CSS("th:nth-child(4) button")))
	b.expectTexts(names, hostile+"|Sicilian|Open")
	b.do(chromedp.SendKeys(chromedp.CSS("#search"), "SICI"))
	b.expectTexts(names, "Sicilian")

	b.show(games, "tree", "--depth", "2")
	b.expectTexts("#moves button", "1. e4|1. d4")
	b.do(chromedp.Click(chromedp.CSS("#moves button")))
	b.expectTexts("#moves button, #fen", "1… c5|1… e5|rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -")
	b.expect("String(document.querySelectorAll('#board .piece').length)", "32")
	b.do(chromedp.Click(chromedp.CSS("#back")))
	b.expectTexts("#moves button", "1. e4|1. d4")

	for _, command := range []string{"stats", "openings", "tree"} {
		b.show("", command)
		b.expectTexts(".figures li:first-child", "0 games")
	}
}
