package pgn

// Kind classifies a fault or a repair.
type Kind uint8

// The kinds. Those up to Limit are faults, which reject a game. The rest are warnings.
const (
	IllegalMove Kind = iota
	AmbiguousMove
	Syntax
	BadFEN
	UnsupportedVariant
	Limit
	RepairedMove
	RepairedTag
	RepairedStructure
	Encoding
	AmbiguousLanguage
	ResultConflict
	Salvaged
)

var kindNames = [...]string{
	"illegal-move", "ambiguous-move", "syntax", "bad-fen", "unsupported-variant", "limit",
	"repaired-move", "repaired-tag", "repaired-structure", "encoding", "ambiguous-language", "result-conflict", "salvaged",
}

// String is the kind's name in diagnostics, such as "illegal-move".
func (k Kind) String() string {
	if int(k) >= len(kindNames) {
		return "unknown"
	}
	return kindNames[k]
}

// IsFault reports whether the kind rejects a game.
func (k Kind) IsFault() bool { return k <= Limit }

// Problem is a fault or a repair in a game's text.
type Problem struct {
	Kind    Kind
	Offset  int // in [Game.Text]
	Message string
}

// note keeps the earliest problem of each kind.
func (g *Game) note(kind Kind, offset int, message string) {
	for i, p := range g.Problems {
		if p.Kind == kind {
			if offset < p.Offset {
				g.Problems[i] = Problem{kind, offset, message}
			}
			return
		}
	}
	g.Problems = append(g.Problems, Problem{kind, offset, message})
}
