package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// sourceSet gathers the sources of merged reports, and refuses games that are counted twice.
type sourceSet struct {
	runs   []*run
	byFile map[File]*run
	// unfinished is the runs that still lack shards, by their files and number of shards.
	unfinished map[string]*run
}

// run is a source, with its parts as a set.
type run struct {
	Source
	has map[int]bool
}

func (s *sourceSet) add(added Source) error {
	if s.byFile == nil {
		s.byFile = map[File]*run{}
		s.unfinished = map[string]*run{}
	}
	key := fmt.Sprint(added.Shards, added.Files)
	r := s.unfinished[key]
	if r == nil {
		if err := s.refuseKnown(added); err != nil {
			return err
		}
		r = s.start(added)
	}
	if err := r.addParts(added); err != nil {
		return err
	}
	if len(r.has) < r.Shards {
		s.unfinished[key] = r
		return nil
	}
	delete(s.unfinished, key)
	r.Shards = 0
	clear(r.has)
	return nil
}

func (s *sourceSet) start(source Source) *run {
	r := &run{source, map[int]bool{}}
	s.runs = append(s.runs, r)
	for _, file := range source.Files {
		if file.Fingerprint != "" && file.Size > 0 { // pipes and empty files all look alike
			s.byFile[file] = r
		}
	}
	return r
}

func (s *sourceSet) refuseKnown(added Source) error {
	for _, file := range added.Files {
		switch known := s.byFile[file]; {
		case known == nil:
		case known.Shards > 0 && added.Shards > 0:
			return fmt.Errorf("it is a shard of another run over %s: the files or the number of shards differ", file.Name)
		case added.Shards > 0:
			return added.givenTwice(added.Parts[0])
		default:
			return fmt.Errorf("%s is counted twice", file.Name)
		}
	}
	return nil
}

func (s *Source) givenTwice(part int) error {
	return fmt.Errorf("shard %d/%d of %s is given twice", part, s.Shards, s.label())
}

// addParts takes shards of the same run. Different files may be read differently, but the
// shards of one run may not: their sum would be a report that no run could give.
func (r *run) addParts(added Source) error {
	if err := agree("from", &r.From, added.From); err != nil {
		return err
	}
	if err := agree("encoding", &r.Encoding, added.Encoding); err != nil {
		return err
	}
	for _, part := range added.Parts {
		if r.has[part] {
			return r.givenTwice(part)
		}
		r.has[part] = true
	}
	return nil
}

// agree lets a value that was not recorded agree with any.
func agree(flag string, known *string, added string) error {
	if *known == "" {
		*known = added
	}
	if added != "" && added != *known {
		return fmt.Errorf("it was read with --%s %s, and other shards of its run with --%s %s", flag, added, flag, *known)
	}
	return nil
}

func (s *sourceSet) sorted() []Source {
	sources := []Source{}
	for _, r := range s.runs {
		r.Parts = slices.Sorted(maps.Keys(r.has))
		sources = append(sources, r.Source)
	}
	slices.SortStableFunc(sources, compareSources)
	return sources
}

// Missing names the shards that the report lacks, or is "".
func (h *Header) Missing() string {
	var lists []string
	for _, source := range h.Sources {
		if names := source.missing(); len(names) > 0 {
			lists = append(lists, strings.Join(names, ", ")+" of "+source.label())
		}
	}
	return strings.Join(lists, "; ")
}

func (s *Source) missing() (names []string) {
	const most = 20
	for part := 1; part <= s.Shards && len(names) < most; part++ {
		if _, has := slices.BinarySearch(s.Parts, part); !has {
			names = append(names, fmt.Sprintf("%d/%d", part, s.Shards))
		}
	}
	if more := s.Shards - len(s.Parts) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return names
}
