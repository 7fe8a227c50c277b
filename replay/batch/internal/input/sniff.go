package input

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

type format uint8

const (
	plainText format = iota
	gzipFormat
	zstdFormat
	bzip2Format
	zipFormat
)

func (f format) String() string { return [...]string{"text", "gzip", "zstd", "bzip2", "zip"}[f] }

// headSize is the most that is looked at to tell what an input is.
const headSize = 4 << 10

func formatOf(head []byte) format {
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case starts("\x1F\x8B"):
		return gzipFormat
	case starts("\x28\xB5\x2F\xFD"), len(head) >= 4 && head[0]&0xF0 == 0x50 && string(head[1:4]) == "\x2A\x4D\x18":
		return zstdFormat
	case starts("BZh") && len(head) > 3 && head[3]-'1' < 9:
		return bzip2Format
	case starts("PK\x03\x04"), starts("PK\x05\x06"):
		return zipFormat
	}
	return plainText
}

// utf16Of is the UTF-16 form that head is in, with or without a byte order mark, or nil.
func utf16Of(head []byte) encoding.Encoding {
	var zeros [2]int
	head = head[:min(len(head), 256)]
	for i, c := range head {
		if c == 0 {
			zeros[i&1]++
		}
	}
	mostly := func(side int) bool {
		return len(head) >= 4 && zeros[side] > len(head)/4 && zeros[side^1] <= zeros[side]/8
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xFF\xFE")) || mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(head, []byte("\xFE\xFF")) || mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

var foreignFormats = []struct {
	offset      int
	magic, what string
}{
	{0, "%PDF-", "a PDF document"},
	{0, "7z\xBC\xAF\x27\x1C", "a 7z archive; unpack it first"},
	{0, "\xFD7zXZ\x00", "an xz file; pipe it in with xzcat"},
	{0, "Rar!\x1A\x07", "a RAR archive; unpack it first"},
	{0, "\xD0\xCF\x11\xE0", "an Office document; save it as plain text"},
	{0, `{\rtf`, "an RTF document; save it as plain text"},
	{0, "PAR1", "a Parquet file"},
	{257, "ustar", "a tar archive; pipe it in with tar -xO"},
}

// foreignKind names what a head is if it cannot be text, or else is "".
func foreignKind(name string, head []byte) string {
	for _, f := range foreignFormats {
		if bytes.HasPrefix(head[min(f.offset, len(head)):], []byte(f.magic)) {
			return f.what
		}
	}
	controls := 0
	for _, c := range head {
		if c > 0 && c < '\t' || c > '\r' && c < ' ' && c != 0x1A && c != 0x1B {
			controls++
		}
	}
	hasTag := bytes.Contains(head, []byte(`[Event "`)) || bytes.Contains(head, []byte(`[White "`))
	switch {
	case hasTag || controls == 0:
		return ""
	case isChessBase(name, head):
		return "a ChessBase database; export it as PGN"
	case controls > len(head)/64:
		return "other binary data"
	}
	return ""
}

func isChessBase(name string, head []byte) bool {
	endings := []string{".cbh", ".cbv", ".cbg", ".cba", ".cbf", ".cbz", ".2cbh", ".2cbg", ".cbone"}
	return slices.Contains(endings, strings.ToLower(path.Ext(name))) ||
		bytes.HasPrefix(head, []byte("\x00\x00\x2C\x00\x2E\x01")) || bytes.HasPrefix(head, []byte("\x00\x00\x24\x00\x2E\x01")) ||
		bytes.HasPrefix(head, []byte("\x08\x00")) && bytes.Contains(head, []byte(".cb"))
}

// textKind names what a text without games looks like.
func textKind(head []byte) string {
	lower := bytes.ToLower(head)
	switch {
	case bytes.Contains(lower, []byte("<html")) || bytes.Contains(lower, []byte("<!doctype html")) || bytes.Contains(lower, []byte("<body")):
		return "an HTML page"
	case bytes.IndexByte(head, 0) >= 0:
		return "other binary data"
	}
	return "text without a game"
}

// NotPGNError says that an input is something else.
type NotPGNError struct{ Name, Kind string }

func (e *NotPGNError) Error() string {
	return fmt.Sprintf("%s: not PGN: it looks like %s", e.Name, e.Kind)
}
