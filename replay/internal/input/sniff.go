package input

import (
	"archive/tar"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

type format uint8

const (
	plainText format = iota
	gzipFormat
	zstdFormat
	bzip2Format
	xzFormat
	zipFormat
	sevenZipFormat
	tarFormat
)

func (f format) String() string {
	return [...]string{"text", "gzip", "zstd", "bzip2", "xz", "zip", "7z", "tar"}[f]
}

// hasDirectory reports whether an archive lists its members at its end.
func (f format) hasDirectory() bool { return f == zipFormat || f == sevenZipFormat }

const (
	gzipMagic = "\x1F\x8B"
	zstdMagic = "\x28\xB5\x2F\xFD"
	// skippableMagic follows a byte from 0x50 to 0x5F in a zstd frame that holds no text.
	skippableMagic = "\x2A\x4D\x18"
	xzMagic        = "\xFD7zXZ\x00"
	zipMemberMagic = "PK\x03\x04"
	zipEndMagic    = "PK\x05\x06"
	sevenZipMagic  = "7z\xBC\xAF\x27\x1C"
	longestMagic   = len(xzMagic)
)

// headSize is the most that is looked at to tell what an input is.
const headSize = 4 << 10

func formatOf(head []byte) format {
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch {
	case isTar(head): // it starts with a name, which may look like anything
		return tarFormat
	case starts(gzipMagic):
		return gzipFormat
	case starts(zstdMagic), len(head) >= 4 && head[0]&0xF0 == 0x50 && string(head[1:4]) == skippableMagic:
		return zstdFormat
	case starts("BZh") && len(head) > 3 && head[3]-'1' < 9:
		return bzip2Format
	case starts(zipMemberMagic), starts(zipEndMagic), startsWithZipMark(head):
		return zipFormat
	case starts(xzMagic):
		return xzFormat
	case starts(sevenZipMagic):
		return sevenZipFormat
	}
	return plainText
}

const zipMarkSize = 4

// startsWithZipMark reports whether a mark stands before the first member, as in an archive that was allowed to have volumes.
func startsWithZipMark(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x07\x08"+zipMemberMagic)) || bytes.HasPrefix(head, []byte("PK00"+zipMemberMagic))
}

const tarMagicAt, tarHeaderSize = 257, 512

// isTar wants the NUL after the magic, since text may have "mustard" there.
// The oldest format and a volume's label have no magic, and are known by their header's checksum.
func isTar(head []byte) bool {
	magic := head[min(tarMagicAt, len(head)):]
	if bytes.HasPrefix(magic, []byte("ustar\x00")) || bytes.HasPrefix(magic, []byte("ustar  \x00")) {
		return true
	}
	if len(head) < tarHeaderSize || head[tarHeaderSize-1] != 0 { // every header ends in padding
		return false
	}
	_, err := tar.NewReader(bytes.NewReader(head)).Next()
	return err == nil
}

// tellsFormat reports whether more of a head cannot change its format.
func tellsFormat(head []byte) bool {
	mayBeTar := len(head) < tarHeaderSize && bytes.Contains(head, []byte("\x00\x00\x00\x00\x00\x00\x00\x00"))
	mayBeZip := len(head) < zipMarkSize+len(zipMemberMagic) && bytes.HasPrefix(head, []byte("PK"))
	return len(head) >= longestMagic && !mayBeTar && !mayBeZip && tellsForm(head)
}

// tellsForm is true of a head that is still to be unwrapped or decoded, since its text is judged in turn.
func tellsForm(head []byte) bool {
	_, isSure := formOf(head)
	return isSure || formatOf(head) != plainText || utf16Of(head) != nil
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

// readHead is the first bytes of a regular file.
func readHead(file io.ReaderAt) ([]byte, error) {
	head := make([]byte, headSize)
	n, err := file.ReadAt(head, 0)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return head[:n], err
}

// formatAt is the format of what starts at an offset in a file.
func formatAt(file io.ReaderAt, offset int64) format {
	head, _ := readHead(io.NewSectionReader(file, offset, headSize)) // reading on meets the same error
	return formatOf(head)
}
