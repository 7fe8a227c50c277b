// Pgntool validates, cleans, translates, counts and exports chess games in PGN.
// Run "pgntool help" for its commands.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/crash"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/batch"
)

// The exit codes. A signal's is signalBase plus its number.
const (
	exitRejected = iota + 1
	exitUsage
	exitFailure
	signalBase = 128
)

// usageError is a mistake in the arguments, found before anything is read or written.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// usage marks err, if there is one, as a mistake in the arguments.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// exitCode ends the program when all has been said.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit %d", int(c)) }

// program is what outlives a command: a signal must find its outputs and its progress bar.
type program struct {
	app     *cli.App // all commands, with all their flags
	console console.Console
	outputs output.Set
	ended   chan error // gets the reason to exit
}

func main() {
	// The heap is a few large buffers without pointers. Collecting early is cheap, and keeps the peak near their size.
	// A short run is spared the collection.
	if os.Getenv("GOGC") == "" {
		time.AfterFunc(30*time.Millisecond, func() { debug.SetGCPercent(25) })
	}
	os.Exit(new(program).run(os.Args[1:]))
}

func (p *program) run(args []string) int {
	// A closed pipe must fail the write, not kill the process past its clean-up.
	signal.Ignore(syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	// The command may be stuck in a read or a write, so a signal does not wait for it.
	p.ended = make(chan error, 2)
	go func() { p.ended <- crash.Catch(func() error { return p.dispatch(args) }) }()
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

func (p *program) explain(err error) int {
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return int(code)
	}
	if isClosedPipe(err) {
		return signalBase + int(syscall.SIGPIPE)
	}
	if panicked, ok := errors.AsType[*batch.PanicError](err); ok {
		p.explainCrash(panicked)
		return exitFailure
	}
	if _, ok := errors.AsType[usageError](err); ok {
		p.console.WarnLines(err.Error())
		return exitUsage
	}
	p.console.Warn("%v", err)
	return exitFailure
}

func (p *program) explainCrash(panicked *batch.PanicError) {
	p.console.Warn("%v; please report it, with the output of PGNTOOL_DEBUG=1", panicked)
	if os.Getenv("PGNTOOL_DEBUG") != "" {
		p.console.WarnLines(string(panicked.Stack))
	}
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // as Windows numbers them
	return errors.Is(err, syscall.EPIPE) || os.PathSeparator == '\\' && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}
