package replay

import "bytes"

// OnTime reports whether the Termination tag says that a clock ran out.
func (g *Game) OnTime() bool {
	termination := g.Tag("Termination")
	return bytes.EqualFold(termination, []byte("time forfeit")) || bytes.HasSuffix(termination, []byte(" on time")) ||
		bytes.Contains(termination, []byte("by timeout"))
}
