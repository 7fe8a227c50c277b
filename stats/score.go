package stats

import "github.com/pgntool/pgntool/pgn"

// Score counts games by result.
type Score struct {
	Games      int64 `json:"games"`
	White      int64 `json:"white"`
	Draws      int64 `json:"draws"`
	Black      int64 `json:"black"`
	Unfinished int64 `json:"unfinished"`
}

func (s *Score) add(result pgn.Result) {
	s.Games++
	switch result {
	case pgn.WhiteWins:
		s.White++
	case pgn.BlackWins:
		s.Black++
	case pgn.Draw:
		s.Draws++
	default:
		s.Unfinished++
	}
}

// Merge adds another score.
func (s *Score) Merge(other Score) {
	s.Games += other.Games
	s.White += other.White
	s.Draws += other.Draws
	s.Black += other.Black
	s.Unfinished += other.Unfinished
}
