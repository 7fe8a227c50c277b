package field

// Per is what a row of a table stands for. Each has the fields of those before it.
type Per uint8

// The kinds of row.
const (
	PerGame Per = iota
	PerPlayer
	PerMove
)

// Pers names the kinds of row, in their order.
var Pers = []string{"game", "player", "move"}

func (p Per) String() string { return Pers[p] }

// Find finds a field of such a row, or is nil.
func (p Per) Find(name string) *Field {
	if p == PerMove {
		return OfPly(name)
	}
	if p == PerPlayer {
		if f := find(PlayerFields(), name); f != nil {
			return f
		}
	}
	return OfGame(name)
}
