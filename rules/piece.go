package rules

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other is the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String is "White" or "Black".
func (c Color) String() string { return [2]string{"White", "Black"}[c&1] }

// Role is a kind of piece.
type Role uint8

// The kinds of piece. NoRole stands for an empty square.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// String is the role's English name in lower case.
func (r Role) String() string {
	return [8]string{"piece", "pawn", "knight", "bishop", "rook", "queen", "king"}[r&7]
}

const roleLetters = " PNBRQK "

// roleOfLetter maps an upper-case English letter to its role.
var roleOfLetter = [256]Role{'P': Pawn, 'N': Knight, 'B': Bishop, 'R': Rook, 'Q': Queen, 'K': King}
