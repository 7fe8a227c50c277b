package players

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/zeebo/xxh3"
	"golang.org/x/text/unicode/norm"

	"github.com/pgntool/pgntool/pgn"
)

// Renaming gives players, or the values of any tag, other names. Many goroutines may use it at once.
type Renaming struct {
	// lists has one for each tag that the table names, and one under bothPlayers.
	lists map[string]*nameList
}

// bothPlayers stands for the tags of a row that names none.
const bothPlayers = ""

type nameList struct {
	// names has the spellings in the form that [plain] gives.
	names   map[string][]byte
	isGiven map[string]bool
	wasUsed atomic.Bool
}

// plain is a spelling without the differences that cannot be seen.
func plain(spelling []byte) []byte {
	if bytes.Contains(spelling, []byte(noBreakSpace)) {
		spelling = bytes.ReplaceAll(spelling, []byte(noBreakSpace), []byte(" "))
	}
	return norm.NFC.Bytes(bytes.TrimSpace(spelling))
}

const noBreakSpace = "\u00a0"

// listsFor is those that apply to a tag, its own first. Either may be nil.
func (r *Renaming) listsFor(tag pgn.Tag) (lists [2]*nameList) {
	lists[0] = r.lists[string(tag.Name)]
	if string(tag.Name) == "White" || string(tag.Name) == "Black" {
		lists[1] = r.lists[bothPlayers]
	}
	return lists
}

// Apply renames a game's tags, once: a name that it gives is not looked up again.
func (r *Renaming) Apply(g *pgn.Game) {
	for i := range g.Tags {
		for _, list := range r.listsFor(g.Tags[i]) {
			if list != nil && list.rename(&g.Tags[i]) {
				break
			}
		}
	}
}

func (l *nameList) rename(tag *pgn.Tag) bool {
	name := l.names[string(plain(tag.Value))]
	if name == nil {
		return false
	}
	tag.Value = name
	if !l.wasUsed.Load() {
		l.wasUsed.Store(true)
	}
	return true
}

// Gives reports whether some spelling is renamed to this tag's value.
func (r *Renaming) Gives(tag pgn.Tag) bool {
	lists := r.listsFor(tag)
	return slices.ContainsFunc(lists[:], func(l *nameList) bool { return l != nil && l.isGiven[string(tag.Value)] })
}

// Remarks is what the user should know after the run.
func (r *Renaming) Remarks() (remarks []string) {
	if len(r.lists) == 0 {
		return []string{"the table of --rename has no rows"}
	}
	for _, tag := range slices.Sorted(maps.Keys(r.lists)) {
		remarks = append(remarks, r.lists[tag].remarks(tag)...)
	}
	return remarks
}

func (l *nameList) remarks(tag string) (remarks []string) {
	switch {
	case l.wasUsed.Load():
	case tag == bothPlayers:
		remarks = append(remarks, "--rename found none of its spellings; each must be a whole White or Black tag, in the same case")
	default:
		remarks = append(remarks, fmt.Sprintf("--rename found none of its spellings for the tag %s; each must be the whole value, in the same case", tag))
	}
	for _, spelling := range l.spellings() {
		name := l.names[spelling]
		if next := l.names[string(plain(name))]; next != nil && !bytes.Equal(next, name) {
			return append(remarks, fmt.Sprintf("--rename changes a name once: %q becomes %q, and not %q", spelling, name, next))
		}
	}
	return remarks
}

func (l *nameList) spellings() []string { return slices.Sorted(maps.Keys(l.names)) }

// Hash is the same for all files that rename alike. Stored reports have it.
func (r *Renaming) Hash() string {
	var text []byte
	for _, tag := range slices.Sorted(maps.Keys(r.lists)) {
		if tag != bothPlayers {
			text = fmt.Appendf(text, "[%s]\n", tag)
		}
		for _, spelling := range r.lists[tag].spellings() {
			text = fmt.Appendf(text, "%s\t%s\n", spelling, r.lists[tag].names[spelling])
		}
	}
	return fmt.Sprintf("%016x", xxh3.Hash(text))
}
