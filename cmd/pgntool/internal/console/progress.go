package console

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// ShowProgress draws a bar with the rate and the time left, on a terminal, until HideProgress.
func (c *Console) ShowProgress() {
	if c.Quiet || !IsTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return
	}
	c.SetProgress(0, 0)
	ticker := time.NewTicker(200 * time.Millisecond)
	stopped := make(chan struct{})
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.stop = func() {
		ticker.Stop()
		close(stopped)
	}
	go func() {
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				c.draw(c.done.Load(), c.total.Load())
			}
		}
	}()
}

// SetProgress notes how many bytes are done. A negative total is unknown.
func (c *Console) SetProgress(done, total int64) {
	c.total.Store(total)
	c.done.Store(done)
}

func (c *Console) draw(done, total int64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.stop == nil || done == 0 {
		return
	}
	if c.bar == nil {
		c.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowBytes(true),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(20), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	if total > 0 {
		done = min(done, total-1) // a full bar would end itself
	}
	_ = c.bar.Set64(done)
}

// HideProgress removes the bar.
func (c *Console) HideProgress() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.stop != nil {
		c.stop()
		c.stop = nil
	}
	if c.bar != nil {
		_ = c.bar.Clear()
		c.bar = nil
	}
}
