package input

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
)

// localHeader is what stands before each member of a zip file.
type localHeader struct {
	name          string
	flags, method uint16
	start, size   int64 // of the compressed data
}

func readLocalHeader(file io.ReaderAt, offset int64) (h localHeader, ok bool) {
	const fixedSize = 30
	var fixed [fixedSize]byte
	if _, err := file.ReadAt(fixed[:], offset); err != nil || string(fixed[:4]) != zipMemberMagic {
		return h, false
	}
	word := binary.LittleEndian.Uint16
	name := make([]byte, word(fixed[26:]))
	if _, err := file.ReadAt(name, offset+fixedSize); err != nil {
		return h, false
	}
	return localHeader{
		name:   string(name),
		flags:  word(fixed[6:]),
		method: word(fixed[8:]),
		start:  offset + fixedSize + int64(len(name)) + int64(word(fixed[28:])),
		size:   int64(binary.LittleEndian.Uint32(fixed[18:])),
	}, true
}

// listCutZip finds the members of an archive that has lost its directory, from the header before each.
func listCutZip(file io.ReaderAt, size int64) (members []member) {
	offset := int64(0)
	if hasZipMark(file, 0) {
		offset = zipMarkSize
	}
	for {
		h, ok := readLocalHeader(file, offset)
		if !ok {
			return members
		}
		if isWanted(h.name) {
			members = append(members, member{h.name, func() (io.ReadCloser, error) { return h.open(file, size) }})
		}
		offset = h.start + h.size
		if h.flags&sizesFollowFlag != 0 {
			offset = h.start + afterDeflate(io.NewSectionReader(file, h.start, size))
		}
	}
}

func (h localHeader) open(file io.ReaderAt, fileSize int64) (io.ReadCloser, error) {
	compressed := io.NewSectionReader(file, h.start, h.size)
	if h.flags&sizesFollowFlag != 0 || h.size == sizeIsElsewhere {
		compressed = io.NewSectionReader(file, h.start, fileSize)
	}
	switch {
	case h.flags&encryptedFlag != 0:
		return nil, errPassword
	case h.method == zip.Store:
		return io.NopCloser(&exactly{io.LimitReader(compressed, h.size), h.size}), nil
	case h.method == zip.Deflate:
		return flate.NewReader(compressed), nil
	case zipMethods[h.method] == nil:
		return nil, errMethod
	}
	return zipMethods[h.method](compressed), nil
}

// afterDeflate is the offset of the next header after a deflate stream and its descriptor.
func afterDeflate(r *io.SectionReader) int64 {
	in := bufio.NewReader(r)
	_, _ = io.Copy(io.Discard, flate.NewReader(in)) // reading the member reports the fault
	read, _ := r.Seek(0, io.SeekCurrent)
	end := read - int64(in.Buffered())
	descriptor, _ := in.Peek(28)
	return end + int64(max(strings.Index(string(descriptor), zipMemberMagic), 0))
}

// exactly is a reader that must yield a known number of bytes.
type exactly struct {
	io.Reader
	left int64
}

func (e *exactly) Read(p []byte) (int, error) {
	n, err := e.Reader.Read(p)
	e.left -= int64(n)
	if errors.Is(err, io.EOF) && e.left > 0 {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}
