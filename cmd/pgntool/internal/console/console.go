// Package console is what a run tells its user: progress, diagnostics and the summary.
package console

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// IsTerminal reports whether a file is one.
func IsTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Console is standard error. Its methods may be called from any goroutine.
type Console struct {
	Quiet bool

	mutex sync.Mutex
	bar   *progressbar.ProgressBar
	stop  func()
}

// Write prints whole lines, after taking the progress bar away. Failing to is no reason to stop a run.
func (c *Console) Write(text []byte) (int, error) {
	_, _ = c.Above(os.Stderr).Write(text)
	return len(text), nil
}

// Above makes a writer to the same terminal that takes the progress bar away first.
func (c *Console) Above(w io.Writer) io.Writer { return above{c, w} }

type above struct {
	*Console
	to io.Writer
}

func (a above) Write(text []byte) (int, error) {
	a.mutex.Lock()
	if a.bar != nil {
		_ = a.bar.Clear()
		defer a.mutex.Unlock()
	} else {
		a.mutex.Unlock() // a write that blocks must not hold up a signal
	}
	return a.to.Write(text)
}

// Warn prints a line even if the console is quiet.
func (c *Console) Warn(format string, args ...any) {
	_, _ = fmt.Fprintf(c, "pgntool: "+format+"\n", args...)
}

// Remark prints a line unless the console is quiet.
func (c *Console) Remark(text string) {
	if !c.Quiet {
		c.Warn("%s", text)
	}
}

// ShowProgress draws a bar with the rate and the time left, on a terminal, until HideProgress.
// A negative total is unknown.
func (c *Console) ShowProgress(progress func() (done, total int64)) {
	if c.Quiet || !IsTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return
	}
	_, total := progress()
	bar := progressbar.NewOptions64(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowBytes(true),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(20), progressbar.OptionSetSpinnerChangeInterval(0))
	ticker, stopped := time.NewTicker(200*time.Millisecond), make(chan struct{})
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.bar, c.stop = bar, func() {
		ticker.Stop()
		close(stopped)
	}
	go func() {
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				c.draw(progress())
			}
		}
	}()
}

func (c *Console) draw(done, total int64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if total > 0 {
		done = min(done, total-1) // a full bar would end itself
	}
	if c.bar != nil && done > 0 {
		_ = c.bar.Set64(done)
	}
}

// HideProgress removes the bar for good.
func (c *Console) HideProgress() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.bar != nil {
		_ = c.bar.Clear()
		c.stop()
		c.bar = nil
	}
}
