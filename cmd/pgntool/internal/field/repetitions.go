package field

import "github.com/pgntool/pgntool/rules"

// history counts the positions since the last move that cannot be undone.
type history struct {
	board  rules.Position
	plies  int // that were played on board
	counts map[rules.Key]int
}

func repetitions(r *Row) float64 {
	moves := r.Game.Moves[:r.Ply.Index+1]
	allMayReturn := r.Game.Start.Variant().HasDrops()
	if !allMayReturn && !rules.MayRepeat(moves, 2) {
		return 1
	}
	h := &r.history
	if r.firstNeeds(historyFact) || h.plies > len(moves) {
		h.restart(r.Game.Start, 0)
	}
	for i := len(moves); i > h.plies && !allMayReturn; i-- {
		if !moves[i-1].IsReversible() {
			h.board.PlayAll(moves[h.plies:i])
			h.restart(h.board, i)
		}
	}
	for ; h.plies < len(moves); h.plies++ {
		h.board.Play(moves[h.plies])
		h.counts[h.board.Key()]++
	}
	return float64(h.counts[h.board.Key()])
}

func (h *history) restart(board rules.Position, plies int) {
	const roomy = 1024 // clearing a map takes as long as it has ever been large
	if h.counts == nil || len(h.counts) > roomy {
		h.counts = map[rules.Key]int{}
	}
	clear(h.counts)
	h.board = board
	h.plies = plies
	h.counts[board.Key()] = 1
}
