package batch

import "context"

// addAfterStep decodes all of a block before it settles any game.
func (w *worker[T]) addAfterStep(ctx context.Context, isLastBlock bool) error {
	count := 0
	for w.reader.read(w.game(count)) {
		count++
	}
	return w.settle(ctx, w.games[:count], w.games[count], isLastBlock)
}

// settle takes its turn at the Step, if there is one, and only then counts and adds the games.
// end, unless nil, is the NoGame that ends their block. The task keeps its turn until it ends.
func (w *worker[T]) settle(ctx context.Context, games []*Game, end *Game, endsTask bool) error {
	t := w.reader.task
	if w.Step != nil {
		w.Step.Prepare(games)
		if err := t.turns.step.Await(ctx); err != nil {
			return err
		}
		games = w.decide(games)
		if endsTask {
			t.turns.step.Pass()
		}
	}
	for _, g := range games {
		w.reader.record(g)
		w.add(g)
	}
	if end != nil && !t.totals.Stopped {
		w.reader.record(end)
		w.add(end)
	}
	return nil
}

// decide returns those of the games that come before the run stops.
func (w *worker[T]) decide(games []*Game) []*Game {
	totals := &w.reader.task.totals
	if totals.Stopped {
		return nil
	}
	count, stop := w.Step.Decide(games)
	if stop {
		totals.Stopped = true
		return games[:count]
	}
	return games
}

// skipStep lets the next task in, for one that has no text.
func skipStep(ctx context.Context, t *task) error {
	if err := t.turns.step.Await(ctx); err != nil {
		return err
	}
	t.turns.step.Pass()
	return nil
}

// dropLargeGames keeps each of the worker's games from growing to the longest that it has ever held.
func (w *worker[T]) dropLargeGames() {
	for i, g := range w.games {
		if g.Original.IsLarge() {
			w.games[i] = &Game{}
		}
	}
}
