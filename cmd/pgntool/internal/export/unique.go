package export

import (
	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/hashset"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// uniqueStep is one worker's [batch.Step] for --unique. It hashes the positions of its games
// side by side with the other workers, and learns in input order which of them are new.
type uniqueStep struct {
	*chooser
	seen     *hashset.Set // shared by all workers
	position positionOf
	perMove  bool

	games      []candidates
	positions  []position
	unfinished []candidates // the games that have not been written yet
	current    []position   // what is left of the game that is being written
	fens       rules.FENWriter
	epd        []byte
}

// candidates is a game, and the range of the step's positions that are its own.
type candidates struct {
	game       *batch.Game
	start, end int
}

type position struct {
	hash    hashset.Hash
	ply     int32
	isFirst bool
}

func (s *uniqueStep) Prepare(games []*batch.Game) {
	s.games, s.positions = s.games[:0], s.positions[:0]
	for _, g := range games {
		start := len(s.positions)
		if g.Fate == batch.Kept {
			s.hashPositions(g)
		}
		s.games = append(s.games, candidates{g, start, len(s.positions)})
	}
	s.unfinished = s.games
}

func (s *uniqueStep) hashPositions(g *batch.Game) {
	s.row.SetGame(g)
	s.cutter.Cut()
	if !s.perMove {
		s.hashPosition(0)
		return
	}
	for i := s.next(0); i < len(s.row.Game.Moves); i = s.next(i + 1) {
		s.row.Ply.Seek(i)
		s.hashPosition(i)
	}
}

func (s *uniqueStep) hashPosition(ply int) {
	s.epd = s.fens.AppendEPD(s.epd[:0], s.position(s.row))
	if variant := s.row.Game.Start.Variant(); !variant.IsOrdinary() {
		s.epd = append(s.epd, byte(variant))
	}
	s.positions = append(s.positions, position{hash: xxh3.Hash128(s.epd).Bytes(), ply: int32(ply)})
}

func (s *uniqueStep) Decide(games []*batch.Game) (count int, stop bool) {
	for _, c := range s.games[:len(games)] {
		if c.game.Fate != batch.Kept {
			continue
		}
		for i := c.start; i < c.end; i++ {
			s.positions[i].isFirst = s.seen.Add(s.positions[i].hash)
		}
	}
	return len(games), false
}

// turnTo goes on to a kept game. They come in order.
func (s *uniqueStep) turnTo(g *batch.Game) {
	for s.unfinished[0].game != g {
		s.unfinished = s.unfinished[1:]
	}
	s.current = s.positions[s.unfinished[0].start:s.unfinished[0].end]
}

// nextFirst is the game's next ply whose position is new, or else none.
func (s *uniqueStep) nextFirst(none int) int {
	for len(s.current) > 0 {
		p := s.current[0]
		s.current = s.current[1:]
		if p.isFirst {
			return int(p.ply)
		}
	}
	return none
}
