package input

import (
	"path"
	"slices"
	"strings"
)

const packEnding = ".pgnb"

var (
	compressedEndings  = []string{".gz", ".gzip", ".zst", ".zstd", ".bz2", ".bzip2", ".xz"}
	archiveEndings     = []string{".zip", ".7z", ".tar", ".tgz", ".tbz", ".tbz2", ".txz", ".tzst"}
	textEndings        = []string{".pgn", ".fen", ".epd"}
	jsonEndings        = []string{".json", ".jsonl", ".ndjson"}
	unreadCompressions = []string{".lz", ".lz4", ".lzma", ".br", ".z"}
)

// splitEnding is a name's last ending in lower case, and what stands before it.
func splitEnding(name string) (stem, ending string) {
	name = strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:])
	ending = path.Ext(name)
	return strings.TrimSuffix(name, ending), ending
}

// mayHoldGames reports whether a member of a folder or an archive counts. Any other is left out in silence.
func mayHoldGames(name string) bool {
	stem, ending := splitEnding(name)
	if slices.Contains(compressedEndings, ending) || slices.Contains(unreadCompressions, ending) {
		_, inner := splitEnding(stem)
		saysNothing := !strings.ContainsAny(inner, "abcdefghijklmnopqrstuvwxyz") // as in games.gz and games.2024.gz
		return saysNothing || mayHoldGames(stem)
	}
	return slices.Contains(textEndings, ending) || ending == packEnding || slices.Contains(jsonEndings, ending) ||
		slices.Contains(archiveEndings, ending) || unreadableKind(name) != ""
}

// HasJSONName reports whether a name promises JSON, compressed or not.
func HasJSONName(name string) bool {
	stem, ending := splitEnding(name)
	return slices.Contains(jsonEndings, ending) || slices.Contains(compressedEndings, ending) && HasJSONName(stem)
}

// hasPackName reports whether a name promises a pack, which is never empty.
func hasPackName(name string) bool {
	_, ending := splitEnding(name)
	return ending == packEnding
}

// isWrappedName reports whether a name promises an archive or compression.
func isWrappedName(name string) bool {
	_, ending := splitEnding(name)
	return slices.Contains(compressedEndings, ending) || slices.Contains(archiveEndings, ending)
}

// unreadableKind names a store of games that cannot be opened, or else is "". Of a database in many files, it knows the main one.
func unreadableKind(name string) string {
	stem, ending := splitEnding(name)
	switch {
	case ending == ".rar":
		return rarKind
	case slices.Contains([]string{".cbh", ".cbv", ".cbf", ".cbz", ".2cbh", ".2cbv", ".cbone"}, ending):
		return chessBaseKind
	case slices.Contains([]string{".si3", ".si4", ".si5"}, ending):
		return "a Scid database; export it as PGN"
	case slices.Contains(unreadCompressions, ending):
		return "a " + ending + " file; unpack it first"
	case ending == ".001" && mayHoldGames(stem):
		return "the first of an archive's volumes; join them first"
	}
	return volumeKindOf(name)
}

// isHidden reports whether a path in an archive has a part that starts with a dot.
func isHidden(name string) bool {
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' })
	return slices.ContainsFunc(parts, func(part string) bool { return part[0] == '.' && part != "." && part != ".." })
}
