package input

import (
	"bufio"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"strings"

	"github.com/bodgit/sevenzip"
	"github.com/ulikunitz/xz/lzma"
)

// startSize7z is the header at a 7z archive's start, which says where the directory is.
const startSize7z = 32

var errChecksum = errors.New("checksum error")

// list7z yields the members of each archive in a file. It keeps their order: in a solid
// archive, going back means decoding it from the start.
func (f *Feed) list7z(name string, file io.ReaderAt, size int64) (next func() (member, error), err error) {
	var members []member
	start := int64(0)
	for start < size && formatAt(file, start) == sevenZipFormat {
		rest := io.NewSectionReader(file, start, size-start)
		length, isCut := measure7z(rest)
		switch {
		case isCut && !f.AllowTruncated:
			return nil, describe(name, sevenZipFormat, io.ErrUnexpectedEOF)
		case isCut:
			members = append(members, f.listCut7z(name, rest, rest.Size())...)
			return listed(members, io.ErrUnexpectedEOF), nil
		}
		members, err = append7z(members, rest, length)
		if err != nil {
			return nil, describe(name, sevenZipFormat, fault7z(err))
		}
		start += length
	}
	return listed(members, io.EOF), f.ignoreAfter(name, sevenZipFormat, file, start, size)
}

func append7z(members []member, file io.ReaderAt, size int64) ([]member, error) {
	archive, err := sevenzip.NewReader(file, size)
	if err != nil {
		return nil, err
	}
	for _, entry := range archive.File {
		fromPipe := entry.Name == "" // 7z a -si may give it no name
		if !entry.FileInfo().IsDir() && (fromPipe || isWanted(entry.Name)) {
			members = append(members, member{entry.Name, func() (io.ReadCloser, error) { return open7z(entry) }})
		}
	}
	return members, nil
}

// measure7z is the size of the archive that starts a file. If its start is damaged, the library is left to say so.
func measure7z(file *io.SectionReader) (size int64, isCut bool) {
	var start [startSize7z]byte
	if _, err := file.ReadAt(start[:], 0); err != nil {
		return file.Size(), errors.Is(err, io.EOF)
	}
	if binary.LittleEndian.Uint32(start[8:]) != crc32.ChecksumIEEE(start[12:]) {
		return file.Size(), false
	}
	offset, length := binary.LittleEndian.Uint64(start[12:]), binary.LittleEndian.Uint64(start[20:])
	room := uint64(file.Size() - startSize7z)
	return int64(startSize7z + offset + length), offset > room || length > room-offset
}

// listCut7z reads an archive that has lost its directory as one member without a name.
// That works for LZMA2, the usual method, whose data needs no settings.
func (f *Feed) listCut7z(name string, file io.ReaderAt, size int64) []member {
	const firstChunk, window = 0xE0, 256 << 20
	in := bufio.NewReader(io.NewSectionReader(file, startSize7z, max(size-startSize7z, 0)))
	first, _ := in.Peek(1)
	if len(first) == 0 || first[0] < firstChunk {
		f.Notify(name + ": nothing can be read of this 7z archive without its end")
		return nil
	}
	return []member{{open: func() (io.ReadCloser, error) {
		r, err := lzma.Reader2Config{DictCap: window}.NewReader2(in)
		return io.NopCloser(&cutReader{r}), err
	}}}
}

// cutReader ends in [io.ErrUnexpectedEOF], wherever its text does.
type cutReader struct{ io.Reader }

func (c *cutReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	return n, endsEarly(err)
}

// fault7z says what an error means in an archive that is known to be whole.
func fault7z(err error) error {
	readErr, _ := errors.AsType[*sevenzip.ReadError](err)
	switch {
	case readErr != nil && readErr.Encrypted:
		return errPassword
	case strings.Contains(err.Error(), "unsupported compression algorithm"): // the library does not export it
		return errMethod
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errBlockCut
	}
	return err
}

// checked7z verifies a member's size and checksum, which the library leaves to its caller.
type checked7z struct {
	io.ReadCloser
	entry    *sevenzip.File
	size     uint64
	checksum uint32
}

func open7z(entry *sevenzip.File) (io.ReadCloser, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, fault7z(err)
	}
	return &checked7z{ReadCloser: r, entry: entry}, nil
}

func (c *checked7z) Read(p []byte) (int, error) {
	n, err := c.ReadCloser.Read(p)
	c.size += uint64(n)
	c.checksum = crc32.Update(c.checksum, crc32.IEEETable, p[:n])
	switch {
	case err == nil:
		return n, nil
	case !errors.Is(err, io.EOF) || c.size != c.entry.UncompressedSize:
		return n, fault7z(err)
	case c.entry.CRC32 != 0 && c.checksum != c.entry.CRC32:
		return n, errChecksum
	}
	return n, io.EOF
}
