// Pgntool validates, cleans, translates, counts and exports chess games in PGN.
// Run "pgntool help" for its commands.
package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/heap"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/batch/ordered"
)

// program is what outlives a command: a signal must find its outputs and its progress bar.
type program struct {
	console console.Console
	outputs output.Set
	ended   chan error // gets the reason to exit
}

func main() {
	heap.Tune()
	os.Exit(new(program).run(os.Args[1:]))
}

func (p *program) run(args []string) int {
	// A closed pipe must fail the write, not kill the process past its clean-up.
	signal.Ignore(syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	p.outputs.Pending.Go(func() { catchSignals(signals) })
	// The command may be stuck in a read or a write, so a signal does not wait for it.
	p.ended = make(chan error, 2)
	go func() { p.ended <- ordered.Catch(func() error { return p.dispatch(args) }) }()
	var err error
	select {
	case err = <-p.ended:
	case received := <-signals:
		err = exitCode(signalBase + int(received.(syscall.Signal)))
	}
	p.outputs.Abort()
	p.console.HideProgress()
	return p.explain(err)
}

// catchSignals starts two threads and waits for them, which is a tenth of a short run. So the command starts meanwhile.
func catchSignals(signals chan<- os.Signal) {
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
}
