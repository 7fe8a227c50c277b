package main

import (
	"context"
	"fmt"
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

// show opens the page that a command makes of its standard input, and returns the page's address.
func (b tab) show(stdin string, args ...string) string {
	b.Helper()
	page := filepath.Join(b.TempDir(), "report.html")
	must(b, stdin, append(args, "-o", page)...)
	b.do(chromedp.EmulateViewport(360, 740), chromedp.Navigate("file://"+page))
	return "file://" + page
}

// visit loads an address afresh.
func (b tab) visit(address string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// reload waits until the browser has heard of the page's last change of address, or it would load the one before.
func (b tab) reload() {
	b.Helper()
	for address, tries := b.evaluate("location.href"), 0; tries < 100; tries++ {
		history, err := chromedp.Run(b.ctx, chromedp.NavigationEntries())
		if err != nil || history.Entries[history.CurrentIndex].URL == address {
			break
		}
		time.Sleep(30 * time.Millisecond)
	}
	b.do(chromedp.Reload())
}

func (b tab) evaluate(script string) string {
	b.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
	if err != nil {
		b.Fatalf("%s: %v", script, err)
	}
	return got
}

// expect waits a little, since history and scrolling act later than their causes.
func (b tab) expect(script, want string) {
	b.Helper()
	got := b.evaluate(script)
	for tries := 0; got != want && tries < 100; tries++ {
		time.Sleep(30 * time.Millisecond)
		got = b.evaluate(script)
	}
	if got != want {
		b.Errorf("%s is %q, want %q", script, got, want)
	}
}

// each is a script for the list of a selector's elements.
func each(selector string) string { return fmt.Sprintf("[...document.querySelectorAll(%q)]", selector) }

func (b tab) expectTexts(selector, want string) {
	b.Helper()
	b.expect(each(selector)+".map(e => e.textContent).join('|')", want)
}

func (b tab) expectMention(selector, want string) {
	b.Helper()
	if got := b.evaluate(each(selector) + ".map(e => e.innerText).join('|')"); !strings.Contains(got, want) {
		b.Errorf("%s is %q, which lacks %q", selector, got, want)
	}
}

func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// fill gives a control a value, as typing or choosing would.
func (b tab) fill(selector, value string) {
	b.Helper()
	b.evaluate(fmt.Sprintf("%s.map(e => { e.value = %q; e.dispatchEvent(new Event('input')) })", each(selector), value))
}

// hostile must stay text wherever a page shows it.
const hostile = `</script></td><img src=x onerror=alert(1)>`
