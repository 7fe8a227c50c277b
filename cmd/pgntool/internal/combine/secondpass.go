package combine

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay/batch"
)

// outcome is what the first pass has settled for each game, which it numbers from 0.
type outcome interface {
	count() uint32
	// lineKey proves that the second pass has the same game.
	lineKey(number uint32) uint32
	isDropped(number uint32) bool
	// edit is as [clean.Editor.Edit], and may use the digest, which is its goroutine's own.
	edit(number uint32, g *batch.Game, spare *digest) (place uint32, isWritten bool, err error)
}

var errChanged = errors.New("the input changed while it was being read")

// reread is the second pass.
func reread(ctx context.Context, j *job.Job, plan clean.Plan, o outcome, out io.Writer) error {
	shared := &numbering{outcome: o}
	plan.Stage = secondPass
	plan.NewEditor = func() clean.Editor {
		return &editor{numbering: shared, digester: digester{readsLines: j.Options.Lines}}
	}
	err := plan.Run(ctx, j, clean.To(out))
	switch {
	case err != nil:
		return err
	case shared.err != nil:
		return shared.err
	case shared.next != o.count():
		return errChanged
	}
	return nil
}

// numbering is what the editors share. They take turns with it.
type numbering struct {
	outcome
	next uint32
	err  error
}

type editor struct {
	*numbering
	digester digester
	spare    digest
	lineKeys []uint32
	// waiting is the numbers of the block's kept games, of which so many are edited.
	waiting []uint32
	edited  int
}

func (e *editor) Prepare(games []*batch.Game) {
	e.lineKeys = job.AppendKeys(e.lineKeys[:0], games, e.digester.readLine)
}

func (e *editor) Decide(games []*batch.Game) (count int, stop bool) {
	e.waiting = e.waiting[:0]
	e.edited = 0
	for i, g := range games {
		if g.Fate != batch.Kept {
			continue
		}
		if e.err == nil && (e.next == e.count() || e.lineKeys[i] != e.lineKey(e.next)) {
			e.err = fmt.Errorf("%s: %w", g.File, errChanged)
		}
		if e.err != nil {
			return i, true
		}
		if e.isDropped(e.next) {
			g.Fate = batch.Duplicate
		} else {
			e.waiting = append(e.waiting, e.next)
		}
		e.next++
	}
	return len(games), false
}

func (e *editor) Edit(g *batch.Game) (place uint32, isWritten bool, err error) {
	e.edited++
	return e.edit(e.waiting[e.edited-1], g, &e.spare)
}
