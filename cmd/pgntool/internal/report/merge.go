package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Sum adds up reports. The result is the same in any order, and in stages.
// Each report costs time for its own size, however many came before.
type Sum struct {
	head    Header
	sources sourceSet
	body    bodySum
}

// bodySum adds up what follows the header, in reports of one kind.
type bodySum interface {
	add(Report) error
	total() Report
}

// Add takes a report over, or says why it does not fit those before.
func (s *Sum) Add(r Report) error {
	added := r.Head()
	if s.body == nil {
		s.head = Header{Schema: added.Schema, Kind: added.Kind, Options: added.Options}
		s.body = r.newSum()
	}
	if err := s.head.refuseUnlike(added); err != nil {
		return err
	}
	if err := s.body.add(r); err != nil {
		return err
	}
	for _, source := range added.Sources {
		if err := s.sources.add(source); err != nil {
			return err
		}
	}
	s.head.Input.Merge(added.Input)
	s.head.Truncated = s.head.Truncated || added.Truncated
	return nil
}

func (h *Header) refuseUnlike(added *Header) error {
	if h.Kind != added.Kind {
		return fmt.Errorf("it is a report of %s, and those before are of %s", added.Kind, h.Kind)
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(h.Options)), maps.Keys(added.Options))
	slices.Sort(names)
	for _, name := range names {
		if !slices.Equal(h.Options[name], added.Options[name]) {
			return fmt.Errorf("it was made %s, and those before %s", added.describeOption(name), h.describeOption(name))
		}
	}
	return nil
}

func (h *Header) describeOption(name string) string {
	if len(h.Options[name]) == 0 {
		return "without --" + name
	}
	return fmt.Sprintf("with --%s %q", name, strings.Join(h.Options[name], ", "))
}

// Total is the sum of at least one report. It fails if the sum is too large to be exact.
func (s *Sum) Total() (Report, error) {
	total := s.body.total()
	h := total.Head()
	*h = s.head
	h.Sources = s.sources.sorted()
	h.Complete = !h.Truncated && h.Missing() == ""
	return total, check(total)
}

// Doubts is what a reader of a merged report must know about the parts that it was made of, in sentences.
func Doubts(r Report) []string {
	switch r := r.(type) {
	case *Stats:
		if r.Player == nil && len(r.Options["player"]) > 0 {
			return []string{"The player's own results are left out, since an earlier release counted some of the games without them."}
		}
	case *Openings:
		if strings.Contains(r.Book, bookSeparator) {
			return []string{"The reports name their openings by different books."}
		}
	case *Tree:
		if r.lacksDetails {
			return []string{"Some moves have no ratings or examples, since an earlier release counted some of their games without them."}
		}
	}
	return nil
}
