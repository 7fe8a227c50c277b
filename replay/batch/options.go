package batch

import (
	"cmp"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/internal/input"
	"github.com/pgntool/pgntool/rules"
)

// Options says how inputs are read. The zero Options reads all of them on all cores,
// and detects character sets and languages.
type Options struct {
	// Replay says how games are judged.
	Replay replay.Options
	// Workers is the number of goroutines. 0 means one for each core.
	Workers  int
	Shard    Shard
	Encoding Encoding
	// AllowTruncated uses the whole games of a compressed file, or the whole blocks of a pack, that stops early.
	AllowTruncated bool
	// TempDir is the folder for a copy of a zip or 7z archive that comes from a pipe, or lies
	// inside another archive. "" is the system's temporary folder.
	TempDir string
	// Filter sees each game's tags, on many goroutines at once. A game that it refuses
	// is counted as filtered, and is not replayed.
	Filter func(*pgn.Game) bool
	// Positions, unless nil, keeps only the games whose main line reaches one of them, by any move order.
	// A source may know that of a game without decoding it.
	Positions *rules.PositionSet
	// Variants, unless 0, keeps only the games of these. The others count as filtered, legal or not.
	Variants rules.VariantSet
	// Lines makes a game of each line of play, as [replay.Game.Lines] does, before any is filtered or counted.
	// A line has the [Place] of its game, and no text. The variations are replayed whatever Replay says.
	Lines bool
	// KeepGaps is for programs that copy the text between games. That text then gets no warning,
	// and [Worker.Add] is given the fates [FileStart] and [NoGame] too, so that it sees all of it.
	KeepGaps bool

	// Notes is given the errors in input order, and with Warnings the warnings too.
	Notes    func([]Note) error
	Warnings bool
	// Corrections is how many of the first errors are searched for a [Note.Correction].
	Corrections int
	// Remark is told of what concerns no one game, such as a member of an archive that is not PGN.
	// It may be called on several goroutines at once.
	Remark func(string)
	// Progress is told how many bytes of the inputs have been read, and their size,
	// which is negative if some input has none. It must be quick.
	Progress func(done, total int64)

	// BlockSize is about how much text a worker takes at a time. It changes the speed and the
	// memory of a run, and none of its results. 0 is the size that measures best.
	BlockSize int
}

// Shard is part Index of Count, from 1, when the inputs are laid end to end. Every game
// belongs to exactly one part. The zero Shard is the whole input.
type Shard struct{ Index, Count int }

// Encoding is a character set. The zero Encoding detects it.
type Encoding struct{ set input.Encoding }

// ParseEncoding takes the names that browsers and mail programs know, such as "windows-1250".
func ParseEncoding(name string) (Encoding, error) {
	set, err := input.ParseEncoding(name)
	return Encoding{set}, err
}

// String is the character set's standard name in lower case, or "auto".
func (e Encoding) String() string { return cmp.Or(e.set.Name, "auto") }

// Decode makes UTF-8 of a whole text that need not be PGN, such as a table of names, as it would of games.
// isUnclear is set if some of it was read as Windows-1252 only because nothing showed its character set.
func (e Encoding) Decode(raw []byte) (text []byte, isUnclear bool, err error) {
	return e.set.Decode(raw)
}
