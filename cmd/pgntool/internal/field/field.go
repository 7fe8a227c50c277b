// Package field is the one table of facts about a game or a ply. Each field is at
// once a column of an export, a name in a query, and a key to sort or split by.
// A new fact is one entry in game.go, player.go or ply.go.
package field

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
)

// Type is the kind of value that a field has, and says which getter it has.
type Type uint8

// The types.
const (
	Text        Type = iota // Append, and perhaps Choice
	Integer                 // Number, within 32 bits unless it IsWide
	Decimal                 // Number
	Boolean                 // Truth
	Time                    // Number, in seconds since 1970, and Append
	IntegerList             // List
	DecimalList             // List
	TagMap                  // no getter: the value is the game's Tags
)

func (t Type) String() string {
	return [...]string{"text", "integer", "decimal", "boolean", "time", "integers", "decimals", "map"}[t]
}

// Stage is what must be known before a field has its value.
type Stage uint8

// The stages.
const (
	OnTags   Stage = iota // only the tags, before the moves are scanned
	OnGame                // the replayed game
	OnPlayer              // the player that the row stands for
	OnPly                 // the ply that the row stands on
)

// Reads is how much of a game a value depends on. Each includes those before it.
type Reads uint8

// The depths of reading. The result counts among the tags.
const (
	ReadsTags Reads = iota
	ReadsMoves
	ReadsNotes
)

// Changes says at which plies a ply's field can take a new value.
type Changes uint8

// The times of change.
const (
	WithMove     Changes = iota // at every ply, and the starting position has no value
	WithMoveKind                // the same, and only the kind of move counts: what moves, what it takes and what it becomes
	WithPosition                // at every ply, and the starting position has a value too
	WithMaterial                // the same, but only at a capture or a promotion
)

// Field is one fact. Its getters allocate nothing, and work out only what they need.
type Field struct {
	Name, Meaning string
	Type          Type
	Stage         Stage
	Reads         Reads
	Changes       Changes

	// Append appends the text. For a null it appends nothing and returns false.
	Append func(dst []byte, r *Row) (_ []byte, known bool)
	// Number is NaN for a null.
	Number func(*Row) float64
	Truth  func(*Row) bool
	// List appends the entries. One is NaN, for a null, only if the list HasGaps.
	List func(dst []float64, r *Row) []float64
	// Choices lists, in their natural order, all the texts that a field can have, if
	// they are few. Choice is then the index of the row's, or -1 for a null.
	Choices []string
	Choice  func(*Row) int
	// Period, for a text that stands for a time, is what it may mean. It is zero for a null.
	Period func(*Row) Period
	// Check, unless nil, refuses a text that the field can never have.
	Check func(text string, s *Settings) error

	// Tag names the tag that the field is the text of, if there is one.
	Tag string
	// FromInput is set for text that a file gave, which may need escaping or look like a formula.
	FromInput bool
	HasGaps   bool
	IsWide    bool
	// ExportOnly fields cannot stand in a query or be a key.
	ExportOnly bool
	// NeedsVariations is set if the game must be replayed with its variations.
	NeedsVariations bool
	// NeedsBook, NeedsSeed and NeedsReference say which of the [Settings] decide the value.
	NeedsBook, NeedsSeed, NeedsReference bool
	// NeedsMoves, unless nil, reports whether this game's tags leave a field of the stage OnTags open.
	NeedsMoves func(*pgn.Game) bool

	// mirror changes a copy of the field into its mirror image.
	mirror func(*Field)
}

// Null is the Number of a missing value.
var Null = math.NaN()

// TagPrefix starts the name of a field that is any tag.
const TagPrefix = "tag."

// OfGame finds a field of a game, or is nil.
func OfGame(name string) *Field {
	if tag, found := strings.CutPrefix(name, TagPrefix); found && IsTagName(tag) {
		return Tag(tag)
	}
	return find(GameFields(), name)
}

// OfPly finds a field of a ply, or else of its mover or its game, or is nil.
func OfPly(name string) *Field {
	if f := cmp.Or(find(PlyFields(), name), find(moverFields(), name)); f != nil {
		return f
	}
	return OfGame(name)
}

func find(fields []*Field, name string) *Field {
	if i := slices.IndexFunc(fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
		return fields[i]
	}
	return nil
}

// Names lists the names of some fields.
func Names(fields []*Field) []string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.Name
	}
	return names
}

// IsScalar reports whether the field has one value, and so can be compared or be a key.
func (f *Field) IsScalar() bool { return f.Type <= Time && !f.ExportOnly }

// AtStart is the field for a row that stands on the starting position, where a move's fields are null or false.
func (f *Field) AtStart() *Field {
	if f.Stage != OnPly || f.Changes >= WithPosition {
		return f
	}
	blank := *f
	blank.setChoice(func(*Row) int { return -1 })
	blank.Number = func(*Row) float64 { return Null }
	blank.Truth = func(*Row) bool { return false }
	blank.List = func(dst []float64, _ *Row) []float64 { return dst }
	return &blank
}

// Visit reads a field that is a number or a choice, only so that the row finds out whether it can be read.
func (f *Field) Visit(r *Row) {
	if f.Choice != nil {
		f.Choice(r)
	} else {
		f.Number(r)
	}
}

// AppendValue appends a scalar field's value as text. For a null it appends nothing and returns false.
func (f *Field) AppendValue(dst []byte, r *Row) (_ []byte, known bool) {
	switch f.Type {
	case Boolean:
		return strconv.AppendBool(dst, f.Truth(r)), true
	case Integer, Decimal:
		n := f.Number(r)
		return AppendNumber(dst, n, ""), !math.IsNaN(n)
	}
	return f.Append(dst, r)
}

// ListAppender appends a list's entries with a separator between them. It belongs to one goroutine.
func (f *Field) ListAppender(separator byte) func(dst []byte, r *Row) []byte {
	var items []float64
	return func(dst []byte, r *Row) []byte {
		items = f.List(items[:0], r)
		for i, n := range items {
			if i > 0 {
				dst = append(dst, separator)
			}
			dst = AppendNumber(dst, n, "null")
		}
		return dst
	}
}

// AppendLabel appends a scalar field's value as the name of a group, which is [tag.Unknown] for a null.
func (f *Field) AppendLabel(dst []byte, r *Row) []byte {
	if label, _ := f.AppendValue(dst, r); len(label) > len(dst) {
		return label
	}
	return append(dst, tag.Unknown...)
}

// AppendNumber appends a number in the fewest digits that tell it, or else the text for a null.
func AppendNumber(dst []byte, n float64, null string) []byte {
	switch {
	case math.IsNaN(n):
		return append(dst, null...)
	case math.Abs(n) < 1<<63 && n == float64(int64(n)):
		return strconv.AppendInt(dst, int64(n), 10)
	}
	return strconv.AppendFloat(dst, n, 'f', -1, 64)
}
