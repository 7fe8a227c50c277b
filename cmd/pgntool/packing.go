package main

import (
	"io"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/pack"
)

const packFormat = "pgnb"

func gameFormatFlag() cli.Flag {
	return own.text("format", "`NAME`: pgn, or pgnb for a pack, which is smaller and quicker (default: by -o's ending)")
}

// gameFormat is --format, or else what the name of a file for games asks for.
func gameFormat(c *cli.Context, name string) (string, error) {
	if !c.IsSet("format") && output.Ending(name) == packFormat {
		return packFormat, nil
	}
	return choice(c, "format", "pgn", packFormat)
}

// openCleaned opens the output of a command that writes games as clean does.
func (r *pass) openCleaned(options *clean.Options) (io.Writer, error) {
	if !options.Packs {
		return r.openPGN()
	}
	if isTerminalOutput(r.Context) {
		return nil, usagef("a pack is not text: write it to a file, as with -o games.pgnb")
	}
	if err := output.CheckName(r.String("output"), packFormat); err != nil {
		return nil, usage(err)
	}
	out, err := r.open()
	if err != nil {
		return nil, err
	}
	packer := pack.NewWriter(out, jobs(r.Context))
	r.finish = packer.Close
	return recordWriter{packer}, nil
}

// recordWriter takes whole records, which is what a plan writes when it packs.
type recordWriter struct{ pack *pack.Writer }

func (w recordWriter) Write(records []byte) (int, error) {
	return len(records), w.pack.AddRecords(records)
}
