package query

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// neededTags is the tags that a flag goes by, and whether any game has had a value in one.
type neededTags struct {
	flag    string
	names   []string
	wasSeen atomic.Bool
}

// look is a test that every game passes.
func (n *neededTags) look(r *field.Row) bool {
	hasValue := func(name string) bool { return !field.IsUnknown(name, r.Game.Tag(name)) }
	if !n.wasSeen.Load() && slices.ContainsFunc(n.names, hasValue) {
		n.wasSeen.Store(true)
	}
	return true
}

// Unanswered says, after a run, which flags go by a tag that no game had.
func (s *Selection) Unanswered() (sentences []string) {
	for _, needed := range s.neededTags {
		if !needed.wasSeen.Load() {
			sentences = append(sentences, fmt.Sprintf("no game has a tag named %s with a value, which --%s goes by", strings.Join(needed.names, " or "), needed.flag))
		}
	}
	return sentences
}
