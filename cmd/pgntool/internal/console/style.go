package console

import "os"

// Style is how diagnostics are printed.
type Style uint8

const (
	// Plain is one line each.
	Plain Style = iota
	// JSON is one object a line.
	JSON
	// Detailed adds the source line and a board.
	Detailed
	// Coloured is Detailed in colour.
	Coloured
)

// StyleFor is the best text style for a file.
func StyleFor(file *os.File) Style {
	switch {
	case !IsTerminal(file):
		return Plain
	case os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !enableColour(file):
		return Detailed
	}
	return Coloured
}

// paint wraps text in a terminal's colour codes, if the style has colours.
func (s Style) paint(codes, text string) string {
	if s != Coloured || text == "" {
		return text
	}
	return "\x1b[" + codes + "m" + text + "\x1b[0m"
}
