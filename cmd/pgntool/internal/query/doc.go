// Package query decides which games, and which plies, a command works on.
//
// A query is parsed and checked once, into a tree of typed nodes (tree.go). The selection
// flags make the same nodes (criteria*.go). Each worker compiles the tree into closures over a
// [field.Row] (compile*.go), which allocate nothing, and look only at the fields and plies
// that can decide (reads.go, scan.go).
package query
