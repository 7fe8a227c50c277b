// Bench measures pgntool beside its peers and beside the floors that reading and
// decompressing set. docs/performance.md explains its use.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"text/tabwriter"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
)

var (
	runs   = flag.Int("runs", 5, "take the best of `N` runs")
	binary = flag.String("pgntool", "", "measure this `binary` (default: build one)")
	only   = flag.String("only", "", "measure the rows that match `REGEXP`, and what they are compared with")
	pure   = flag.String("purego", "", "a `binary` built with -tags purego (default: build one)")
	games  = flag.Int("games", 40_000, "without files, generate `N` games of each kind")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	scratch, err := os.MkdirTemp("", "pgntool-bench-")
	if err == nil {
		err = errors.Join(run(scratch, flag.Args()), os.RemoveAll(scratch))
	}
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(scratch string, files []string) (err error) {
	if err := build(binary, filepath.Join(scratch, "pgntool"), ""); err != nil {
		return err
	}
	if err := build(pure, filepath.Join(scratch, "pgntool-purego"), "purego"); err != nil {
		return err
	}
	if len(files) == 0 {
		for _, name := range []string{"clocks.pgn", "moves.pgn", "annotated.pgn"} {
			path := filepath.Join(scratch, name)
			if err := generate(path, randomgame.Style{Clocks: name == "clocks.pgn", Annotated: name == "annotated.pgn"}); err != nil {
				return err
			}
			files = append(files, path)
		}
	}
	for _, file := range files {
		in, err := prepare(scratch, file)
		if err != nil {
			return err
		}
		if err := measure(in); err != nil {
			return err
		}
	}
	if err := measureStartUp(scratch); err != nil {
		return err
	}
	return measureHugeGame(scratch)
}

// build makes a binary at a path, unless one was given.
func build(given *string, path, tags string) error {
	if *given != "" {
		return nil
	}
	*given = path
	return quietly("go", "build", "-tags", tags, "-o", path, "github.com/pgntool/pgntool/cmd/pgntool")
}

// generate writes game by game, since on Linux a child's peak memory starts at its parent's.
func generate(path string, style randomgame.Style) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	maker := randomgame.New(1, style)
	for i := 0; i < *games && err == nil; i++ {
		_, err = file.Write(maker.Text(1))
	}
	return errors.Join(err, file.Close())
}

func quietly(command ...string) error {
	if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w: %s", command, err, out)
	}
	return nil
}

// tolerate forgives exit 1, which only says that some game is bad.
func tolerate(err error) error {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return nil
	}
	return err
}

func measure(in input) error {
	pattern, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	all := rowsFor(in)
	rows := slices.DeleteFunc(slices.Clone(all), func(r *row) bool {
		return !slices.ContainsFunc(all, func(o *row) bool { return pattern.MatchString(o.name) && (o == r || slices.Contains(o.peers, r)) }) || !r.isAvailable()
	})
	if err := in.writeForms(rows); err != nil {
		return err
	}
	if err := alternate(rows, *runs); err != nil {
		return err
	}
	fmt.Printf("%s: %.0f MB, %d games, best of %d\n", filepath.Base(in.plain), float64(in.size)/1e6, in.games, *runs)
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(out, "work\tseconds\tMB/s\tgames/s\tpeak MiB\tspeed relative to")
	for _, r := range rows {
		seconds, ratios := r.best.Seconds(), ""
		for _, peer := range r.peers {
			if peer.best > 0 {
				ratios += fmt.Sprintf("%.2f x %s; ", peer.best.Seconds()/seconds*float64(max(r.times, 1))/float64(max(peer.times, 1)), peer.name)
			}
		}
		scale := float64(max(r.times, 1)) / seconds
		_, _ = fmt.Fprintf(out, "%s\t%.3f\t%.0f\t%.0f\t%.0f\t%s\n", r.name, seconds, float64(in.size)/1e6*scale, float64(in.games)*scale, float64(r.peak)/(1<<20), ratios)
	}
	_, _ = fmt.Fprintln(out)
	return out.Flush()
}
