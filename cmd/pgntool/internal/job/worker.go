package job

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/replay/batch"
)

// newWorker makes one goroutine's way from a game to a batch: renaming, selecting, the steps in input order, and adding.
func newWorker[T any](j *Job, work Work[T], earlier *earlierGames) (w batch.Worker[outputs[T]]) {
	row := field.NewRow(&j.Fields)
	j.rows = append(j.rows, row)
	onTags, onGame := j.Selection.Compile()
	w.Tags = onRow(row, onTags)
	w.Select = onRow(row, j.Cut.requiring(onGame, row))
	if j.Renaming != nil {
		renameFirst(&w, j.Renaming)
	}
	if j.Selection.IsOrdered() {
		w.Step = &gate{earlier: earlier, maker: keyMaker{dedupe: j.Selection.Dedupe}}
	}
	w.Shortcuts = j.newShortcuts(work.EveryFate)
	var own Worker[T]
	if work.NewWorker != nil {
		own = work.NewWorker()
	}
	w.Add = newAdd(j, own.Add, work.EveryFate)
	if own.Step != nil {
		w.Step = then(w.Step, own.Step)
	}
	return w
}

// newShortcuts takes none that would keep a game from a file for those left out.
func (j *Job) newShortcuts(everyFate bool) (s batch.Shortcuts) {
	if everyFate || j.Unmatched != nil {
		return s
	}
	s.HidesUnwanted = true
	s.MostPieces = j.Selection.MostPieces()
	if j.Selection.Reads() == field.ReadsTags && j.Cut == (Cut{}) {
		s.OnlyTags, s.Plies = j.Spares.OnlyTags, j.Spares.Plies
	}
	if j.Renaming == nil {
		s.TagTests = j.Selection.NewTagTests()
		s.TagsByName = j.Spares.TagsByName
	}
	return s
}

func onRow(row *field.Row, test func(*field.Row) bool) func(*batch.Game) bool {
	if test == nil {
		return nil
	}
	return func(g *batch.Game) bool {
		row.SetGame(g)
		return test(row)
	}
}

func newAdd[T any](j *Job, add func(*batch.Game, *T) error, everyFate bool) func(*batch.Game, *outputs[T]) error {
	row := j.Row()
	sought := j.Selection.NewPlayers()
	if sought != nil {
		j.players = append(j.players, sought)
	}
	return func(g *batch.Game, out *outputs[T]) (err error) {
		out.leftOut.add(j, g)
		row.SetGame(g)
		if g.Fate == batch.Kept {
			j.survey(row, sought)
		}
		if add != nil && (g.Fate == batch.Kept || everyFate) {
			err = add(g, &out.own)
		}
		row.Findings.Count(g)
		return err
	}
}

// survey looks at a kept game for the summary's sake.
func (j *Job) survey(row *field.Row, sought *query.Players) {
	for _, f := range j.Reads {
		f.Visit(row)
	}
	if sought != nil {
		sought.Count(row.Game.Tag("White"), row.Game.Tag("Black"))
	}
}
