package summary

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

type sum struct {
	counts      stats.Counts
	rejections  map[string]int64
	player      playerCount
	lacksPlayer bool
}

func (*summary) NewSum(func() *stats.Book) report.Sum { return &sum{rejections: map[string]int64{}} }

func (s *sum) Add(r report.Summable) error {
	added := r.(*summary)
	s.counts.Merge(added.Counts)
	for kind, games := range added.Rejections {
		s.rejections[kind] += games
	}
	if added.Player == nil {
		s.lacksPlayer = true
	} else {
		s.player.merge(added.Player)
	}
	return nil
}

func (s *sum) Total() report.Summable {
	total := &summary{Counts: s.counts, Rejections: s.rejections}
	if !s.lacksPlayer {
		total.Player = s.player.total()
	}
	return total
}

func (s *summary) MergeWarnings() []string {
	if s.Player == nil && len(s.Options["player"]) > 0 {
		return []string{"The player's own results are left out, since an earlier release counted some of the games without them."}
	}
	return nil
}
