package output

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// CodecOf is the compression that a file's name asks for.
func CodecOf(path string) Codec {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".gz", ".gzip":
		return Gzip
	case ".zst", ".zstd":
		return Zstd
	case ".bz2", ".bzip2":
		return Bzip2
	case ".xz":
		return Xz
	}
	return Plain
}

// Ending is the ending of a name, in lower case and without its dot, before any that asks for compression.
func Ending(path string) string {
	if CodecOf(path) != Plain {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

const (
	archiveAdvice = "end the name in .zst, .gz, .bz2 or .xz to compress the file, or put it into an archive afterwards"
	tableAdvice   = "pgntool export writes tables, as CSV or Parquet"
)

// promises lists the endings that tell what is in a file, each with the formats that keep that promise.
// A name with any other ending may hold anything.
var promises = []struct {
	endings, formats []string
	advice           string
}{
	{[]string{"zip", "7z", "rar", "tar", "tgz", "tbz", "tbz2", "txz", "tzst", "lz", "lz4", "lzma", "br", "z"}, nil, archiveAdvice},
	{[]string{"xlsx", "xls", "ods", "sqlite", "duckdb", "arrow", "feather", "xml"}, nil, tableAdvice},
	{[]string{"cbh", "cbv", "si4", "si5"}, nil, "write a .pgn file, and import that"},
	{[]string{"pdf", "docx"}, nil, "choose another ending"},
	{[]string{"pgn"}, []string{"pgn", "san", "uci"}, "pgntool clean writes PGN"},
	{[]string{"pgnb"}, []string{"pgnb"}, "clean, combine and split write packs, with -o"},
	{[]string{"parquet"}, []string{"parquet"}, tableAdvice},
	{[]string{"csv"}, []string{"csv", "san", "uci", "fen", "epd"}, tableAdvice},
	{[]string{"tsv"}, []string{"tsv", "san", "uci", "fen", "epd"}, "choose another ending or --format"},
	{[]string{"json", "jsonl", "ndjson"}, []string{"json", "jsonl"}, "choose another ending or --format"},
	{[]string{"html", "htm"}, []string{"html"}, "reports such as stats, tree and standings write pages"},
}

// IsText reports whether a format, or the ending of a name, stands for plain text.
func IsText(format string) bool {
	return slices.Contains([]string{"pgn", "csv", "tsv", "json", "jsonl", "ndjson", "html", "htm", "table", "text", "san", "uci", "fen", "epd"}, format)
}

// CheckName refuses a name that promises another format than the one that would be written.
func CheckName(path, format string) error {
	ending := Ending(path)
	for _, p := range promises {
		switch {
		case !slices.Contains(p.endings, ending) || slices.Contains(p.formats, format):
		case p.formats == nil:
			return fmt.Errorf("%s: pgntool does not write .%s files; %s", path, ending, p.advice)
		default:
			return fmt.Errorf("%s: the name says %s, but the file would hold %s; %s", path, ending, format, p.advice)
		}
	}
	return nil
}
