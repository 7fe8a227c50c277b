package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Sum adds up reports. The result is the same in any order, and in stages.
type Sum struct{ total Report }

// Add takes a report over, or says why it does not fit those before.
func (s *Sum) Add(r Report) (err error) {
	if s.total == nil {
		s.total = r
		return nil
	}
	sum, more := s.total.Head(), r.Head()
	if sum.Kind != more.Kind {
		return fmt.Errorf("it is a report of %s, and those before are of %s", more.Kind, sum.Kind)
	}
	either := maps.Collect(maps.All(sum.Options))
	maps.Copy(either, more.Options)
	for _, name := range slices.Sorted(maps.Keys(either)) {
		if !slices.Equal(sum.Options[name], more.Options[name]) {
			return fmt.Errorf("it was made %s, and those before %s", describeOption(more, name), describeOption(sum, name))
		}
	}
	if tree, ok := r.(*Tree); ok && EPD(tree.Root) != EPD(s.total.(*Tree).Root) {
		return fmt.Errorf("its root is %s, and that of those before is %s", tree.Root, s.total.(*Tree).Root)
	}
	for _, source := range more.Sources {
		if sum.Sources, err = addSource(sum.Sources, source); err != nil {
			return err
		}
	}
	sum.Input.Merge(more.Input)
	sum.Truncated = sum.Truncated || more.Truncated
	s.total.add(r)
	return nil
}

// EPD is the first four fields of a FEN.
func EPD(fen string) string {
	fields := strings.Fields(fen)
	return strings.Join(fields[:min(len(fields), 4)], " ")
}

func describeOption(h *Header, name string) string {
	if len(h.Options[name]) == 0 {
		return "without --" + name
	}
	return fmt.Sprintf("with --%s %q", name, strings.Join(h.Options[name], ", "))
}

// Total is the sum of at least one report.
func (s *Sum) Total() Report {
	h := s.total.Head()
	slices.SortStableFunc(h.Sources, compareSources)
	h.Complete = !h.Truncated && h.Missing() == ""
	s.total.tidy()
	return s.total
}

// Missing names the shards that the report lacks, or is "".
func (h *Header) Missing() string {
	const most = 20
	var lists []string
	for _, source := range h.Sources {
		var names []string
		for part := 1; part <= source.Shards && len(names) < most; part++ {
			if !slices.Contains(source.Parts, part) {
				names = append(names, fmt.Sprintf("%d/%d", part, source.Shards))
			}
		}
		if more := source.Shards - len(source.Parts) - len(names); more > 0 {
			names = append(names, fmt.Sprintf("and %d more", more))
		}
		if len(names) > 0 {
			lists = append(lists, strings.Join(names, ", ")+" of "+source.label())
		}
	}
	return strings.Join(lists, "; ")
}

// bookSeparator joins the hashes of different books in a merged report.
const bookSeparator = "+"

func joinBooks(a, b string) string {
	hashes := strings.Split(a+bookSeparator+b, bookSeparator)
	slices.Sort(hashes)
	return strings.Join(slices.Compact(hashes), bookSeparator)
}

// MixesBooks reports whether a merged report's openings were named by different books.
func MixesBooks(r Report) bool {
	o, ok := r.(*Openings)
	return ok && strings.Contains(o.Book, bookSeparator)
}
