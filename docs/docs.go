// Package docs gives the command the pages of the manual that it answers from.
package docs

import _ "embed" // for the pages

// PgnExtract is the page of what to write for each flag of pgn-extract.
//
//go:embed pgn-extract.md
var PgnExtract string
