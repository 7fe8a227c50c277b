package report

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pgntool/pgntool/stats"
)

// Merger adds up stored reports: their headers itself, and the rest in the [Sum] of their kind.
type Merger struct {
	// Book is called only if the sum needs opening names.
	Book func() *stats.Book

	head    Header
	sources sourceSet
	sum     Sum
}

// Add takes a report over, or says why it does not fit those before.
func (m *Merger) Add(r Summable) error {
	added := r.Head()
	if m.sum == nil {
		m.head = Header{Schema: added.Schema, Kind: added.Kind, Options: added.Options}
		m.sum = r.NewSum(m.Book)
	}
	if err := m.head.refuseUnlike(added); err != nil {
		return err
	}
	if err := m.sum.Add(r); err != nil {
		return err
	}
	for _, source := range added.Sources {
		if err := m.sources.add(source); err != nil {
			return err
		}
	}
	m.head.addSelection(added)
	m.head.Input.Merge(added.Input)
	m.head.Truncated = m.head.Truncated || added.Truncated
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
	return fmt.Sprintf("with --%s %q", name, firstFew(h.Options[name], ", "))
}

// Total is the sum of at least one report. It fails if the sum is too large to be exact.
func (m *Merger) Total() (Report, error) {
	total := m.sum.Total()
	h := total.Head()
	*h = m.head
	h.settleSelection()
	h.Sources = m.sources.sorted()
	h.Complete = !h.Truncated && h.Missing() == ""
	return total, check(total)
}
