package main

import (
	"strings"
	"testing"
)

// The commoner faults are in the tables of docs/reading.md, which are tested too.
func TestRareFaultsAreNamedOrRepaired(t *testing.T) {
	for _, fault := range []struct{ kind, text, want string }{
		{"syntax", `1. e4 e5 {solid 2. Nf3 Nc9 {x} 3. d4 *`, `this comment seems to have lost its }`},
		{"syntax", `1. e4 (1. d4 *`, `this variation is never closed`},
		{"syntax", `[Event "a"] (1. d4) 1. e4 *`, `this variation follows no move that it could replace`},
		{"repaired-move", `1. e4 ⊙ e5 ⇄⇄ 2. Nf3 =/& Nc6 RR *`, `1. e4 $22 e5 $132 2. Nf3 $44 Nc6 $145 *`},
		{"repaired-tag", `[Site "C:\games" 1. e4 *`, `[Site "C:\\games"]`},
		{"repaired-tag", `[Time-Control "60"] *`, `[Time_Control "60"]`},
		{"repaired-tag", `[Site "a"] x [Round "1"] *`, `{x} *`},
		{"repaired-tag", `[FEN "7k\8\8\8\8\8\8\K7 w - - 0 1"] *`, `[FEN "7k/8/8/8/8/8/8/K7 w - - 0 1"]`},
		{"repaired-tag", `[Result "0-0"] *`, `[Result "*"]`},
		{"repaired-structure", `1. e4 e5 {solid{ 2. Nf3 {usual} *`, `1. e4 e5 {solid} 2. Nf3 {usual} *`},
		{"repaired-structure", `1. e4 **e5** 2. Nf3 *`, `1. e4 e5 2. Nf3 *`},
		{"repaired-structure", `1. e4 (1. d4 1-0) *`, `1. e4 (1. d4 {1-0}) *`},
		{"repaired-structure", `1. e4 e5 (2. d5) *`, `1. e4 e5 (1... d5) *`},
	} {
		got := pgntool(fault.text, "clean", "--warnings")
		if !strings.Contains(got.stderr, ": "+fault.kind+": ") || !strings.Contains(got.stdout+got.stderr, fault.want) {
			t.Errorf("%s gives %+v", fault.text, got)
		}
	}
}
