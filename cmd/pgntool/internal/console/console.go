// Package console is what a run tells its user: progress, diagnostics and the summary.
package console

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"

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
	// hidden is closed when the current stage ends. It is nil between stages.
	hidden chan struct{}

	done, total atomic.Int64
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

// Warn prints one line even if the console is quiet.
func (c *Console) Warn(format string, args ...any) {
	_, _ = fmt.Fprintf(c, "pgntool: %s\n", Printable(fmt.Sprintf(format, args...)))
}

// WarnLines is Warn for a text that is laid out with line ends and tabs.
func (c *Console) WarnLines(text string) {
	_, _ = fmt.Fprintf(c, "pgntool: %s\n", escaped(text, "\n\t"))
}

// Remark prints a line unless the console is quiet.
func (c *Console) Remark(text string) {
	if !c.Quiet {
		c.Warn("%s", text)
	}
}
