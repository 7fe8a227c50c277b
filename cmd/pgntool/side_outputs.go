package main

import (
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// sideOutputs is the flags besides -o that name a file to write, with what the file holds and who gets its writer.
var sideOutputs = []struct {
	flag, format string
	writer       func(*pass) *io.Writer
}{
	{"rejects", "pgn", func(r *pass) *io.Writer { return &r.job.Rejects }},
	{"duplicates", "pgn", func(r *pass) *io.Writer { return &r.job.Duplicates }},
	{"unmatched", "pgn", func(r *pass) *io.Writer { return &r.job.Unmatched }},
	{"report", "jsonl", func(r *pass) *io.Writer { return &r.report }},
	{"names", "tsv", func(r *pass) *io.Writer { return &r.names }},
}

// checkSideOutputs refuses one that nothing would go to, or whose name does not suit what it holds.
func (r *pass) checkSideOutputs() error {
	if r.IsSet("duplicates") && r.job.Selection.Dedupe == query.KeepAll && !r.findsCopies {
		return usagef("--duplicates needs --dedupe or --dedupe-moves")
	}
	for _, side := range sideOutputs {
		if !r.IsSet(side.flag) {
			continue
		}
		if err := checkLevel(r.Context, side.flag); err != nil {
			return err
		}
		if err := output.CheckName(r.String(side.flag), side.format); err != nil {
			return usage(err)
		}
	}
	return nil
}

func (r *pass) openSideOutputs() error {
	for _, side := range sideOutputs {
		if !r.IsSet(side.flag) {
			continue
		}
		file, err := r.create(r.Context, side.flag)
		if err != nil {
			return err
		}
		*side.writer(r) = file
	}
	r.printDiagnostics()
	return nil
}
