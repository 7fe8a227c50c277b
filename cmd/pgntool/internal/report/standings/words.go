package standings

import (
	"fmt"
	"slices"
)

// remarks is what a user must know about the run, in whichever format the report is written.
func (s *standings) remarks(options Options) []string {
	remarks := s.unused.sentences()
	if s.hasBareResults {
		remarks = append(remarks, "Where no game has moves, each win counts as a forfeit, and nobody gets an Elo.")
	}
	if !s.isSplit() && s.some(func(r *ranking) bool { return r.event.isMixed }) {
		remarks = append(remarks, "The games are of several events; --split-by event ranks each by itself.")
	}
	if (options.SPRT != nil || options.Tested != "") && !s.some((*ranking).isMatch) {
		remarks = append(remarks, "There is no match for --sprt or --tested: it needs exactly two players.")
	}
	return remarks
}

// checkTested refuses a name that no match has. The leader's figures would pass a test that the loser failed.
func (s *standings) checkTested(name string) error {
	first := slices.IndexFunc(s.rankings, (*ranking).isMatch)
	if name == "" || first < 0 || s.some(func(r *ranking) bool { return r.isMatch() && r.match.Player == name }) {
		return nil
	}
	m := s.rankings[first].match
	return fmt.Errorf("--tested: no match has a player named %q; write the whole name, such as %q or %q", name, shortened(m.Player), shortened(m.Opponent))
}

func (r *ranking) isMatch() bool { return r.match != nil }

func (s *standings) some(holds func(*ranking) bool) bool {
	return slices.ContainsFunc(s.rankings, holds)
}

// footnotes explains the columns.
func (s *standings) footnotes() []string {
	footnotes := []string{"Ties are broken by Sonneborn-Berger (SB), then by wins."}
	if s.some((*ranking).HasElo) {
		footnotes = append(footnotes, "Elo is from these games alone, with a mean of 0 and a 95% margin.")
	}
	if s.some(func(r *ranking) bool { return r.HasElo() && slices.ContainsFunc(r.rows, lacksElo) }) {
		footnotes = append(footnotes, "It is blank where the games do not settle it, as after winning them all.")
	}
	return footnotes
}

func lacksElo(r row) bool { return !r.Elo.Known() }

// HasElo reports whether any player has one.
func (r *ranking) HasElo() bool {
	return slices.ContainsFunc(r.rows, func(r row) bool { return !lacksElo(r) })
}

// HasPerformance reports whether any player has one.
func (r *ranking) HasPerformance() bool {
	return slices.ContainsFunc(r.rows, func(r row) bool { return r.Performance.Known() })
}
