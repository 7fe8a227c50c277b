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

// Renaming gives players other names. Many goroutines may use it at once.
type Renaming struct {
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

// IsPlayer reports whether a tag names a player.
func IsPlayer(tag pgn.Tag) bool { return string(tag.Name) == "White" || string(tag.Name) == "Black" }

// Apply renames a game's players, once: a name that it gives is not looked up again.
func (r *Renaming) Apply(g *pgn.Game) {
	for i, tag := range g.Tags {
		if !IsPlayer(tag) {
			continue
		}
		if name := r.names[string(plain(tag.Value))]; name != nil {
			g.Tags[i].Value = name
			if !r.wasUsed.Load() {
				r.wasUsed.Store(true)
			}
		}
	}
}

// Gives reports whether some spelling is renamed to this name.
func (r *Renaming) Gives(name []byte) bool { return r.isGiven[string(name)] }

// Remarks is what the user should know after the run.
func (r *Renaming) Remarks() (remarks []string) {
	if len(r.names) == 0 {
		return []string{"the table of --rename has no rows"}
	}
	if !r.wasUsed.Load() {
		remarks = append(remarks, "--rename found none of its spellings; each must be a whole White or Black tag, in the same case")
	}
	for _, spelling := range r.spellings() {
		name := r.names[spelling]
		if next := r.names[string(plain(name))]; next != nil && !bytes.Equal(next, name) {
			return append(remarks, fmt.Sprintf("--rename changes a name once: %q becomes %q, and not %q", spelling, name, next))
		}
	}
	return remarks
}

func (r *Renaming) spellings() []string { return slices.Sorted(maps.Keys(r.names)) }

// Hash is the same for all files that rename alike.
func (r *Renaming) Hash() string {
	var text []byte
	for _, spelling := range r.spellings() {
		text = fmt.Appendf(text, "%s\t%s\n", spelling, r.names[spelling])
	}
	return fmt.Sprintf("%016x", xxh3.Hash(text))
}
