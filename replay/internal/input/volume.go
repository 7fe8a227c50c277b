package input

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"strings"
)

// A volume of a split zip starts and ends anywhere in a member, so it can look like text.
// The last is known by the record at its end, and the others only by their names.
const volumeKind = "a volume of a split zip; join the volumes first, as with: zip -s 0 NAME.zip --out whole.zip"

var errVolume = errors.New("it is the last volume of a split zip")

func volumeError(name string) *NotPGNError {
	return &NotPGNError{Name: name, Kind: volumeKind, mayHoldGames: true}
}

// volumeKindOf names the volume that a name such as "games.z01" or "games.zip.002" stands for, or else is "".
// A "games.zip.001" is none, since it starts as an archive does, and may be all of it.
func volumeKindOf(name string) string {
	stem, ending := splitEnding(name)
	kind := strings.TrimRight(ending, "0123456789")
	digits := len(ending) - len(kind)
	switch {
	case kind == ".z" && digits >= 2:
		return volumeKind
	case kind == "." && digits == 3 && ending > ".001" && isWrappedName(stem):
		return "one of an archive's volumes; join them first"
	}
	return ""
}

// endsLastVolume reports whether some bytes end as a zip archive does that has earlier volumes.
func endsLastVolume(tail []byte) bool {
	at := bytes.LastIndex(tail, []byte(zipEndMagic))
	if at < 0 || len(tail)-at < zipEndSize || len(tail)-at-zipEndSize != int(binary.LittleEndian.Uint16(tail[at+20:])) {
		return false
	}
	volume := binary.LittleEndian.Uint16(tail[at+4:])
	if volume == math.MaxUint16 && at >= zip64Locator { // the locator ends in the number of volumes
		return binary.LittleEndian.Uint32(tail[at-4:]) > 1
	}
	return volume > 0
}

// isLastVolume looks at the end of a regular file. It spares PGN and compressed files, of which a folder may have millions.
func isLastVolume(source *Origin, file io.ReaderAt, size int64) bool {
	_, ending := splitEnding(source.Name)
	if ending == ".pgn" || source.format != plainText && source.format != zipFormat {
		return false
	}
	tail, err := readZipTail(file, size)
	return err == nil && endsLastVolume(tail) // reading the file meets the same error
}

// streamEnd is the last bytes of a stream, with room for a volume's record and a short comment.
type streamEnd [256]byte

func (e *streamEnd) add(text []byte) {
	text = text[max(len(text)-len(e), 0):]
	kept := copy(e[:], e[len(text):])
	copy(e[kept:], text)
}
