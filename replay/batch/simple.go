package batch

import "context"

// Map calls work for each game that is kept, on all cores. It gives the results to take
// in input order, one at a time. An error from take ends the run.
func Map[T any](ctx context.Context, inputs []Input, options Options, work func(*Game) T, take func(Place, T) error) (Totals, error) {
	worker := Worker[[]result[T]]{Add: func(g *Game, results *[]result[T]) error {
		if g.Fate == Kept {
			*results = append(*results, result[T]{value: work(g), place: g.placeInTask(), tally: g.reader.task.tally})
		}
		return nil
	}}
	worker.Shortcuts.HidesUnwanted = true
	collect := func(results *[]result[T]) error {
		for _, r := range *results {
			if err := take(r.place.after(r.tally.start()), r.value); err != nil {
				return err
			}
		}
		clear(*results)
		*results = (*results)[:0]
		return nil
	}
	return Run(ctx, inputs, options, func() Worker[[]result[T]] { return worker }, collect)
}

// result is what [Map] made of a game. Its place counts from the start of its task, which tally knows by the time it is collected.
type result[T any] struct {
	value T
	place Place
	tally *tally
}

// Fold gives each worker an accumulator from start, and adds the worker's kept games to it.
// It returns the accumulators for the caller to merge. Which of them gets a game is a matter of chance.
func Fold[A any](ctx context.Context, inputs []Input, options Options, start func() *A, add func(*A, *Game)) ([]*A, Totals, error) {
	var accumulators []*A
	newWorker := func() Worker[struct{}] {
		accumulator := start()
		accumulators = append(accumulators, accumulator)
		return Worker[struct{}]{Shortcuts: Shortcuts{HidesUnwanted: true}, Add: func(g *Game, _ *struct{}) error {
			if g.Fate == Kept {
				add(accumulator, g)
			}
			return nil
		}}
	}
	totals, err := Run(ctx, inputs, options, newWorker, nil)
	return accumulators, totals, err
}
