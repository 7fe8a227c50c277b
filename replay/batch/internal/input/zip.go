package input

import (
	"bufio"
	"compress/bzip2"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"
)

var errPassword = errors.New("it needs a password")

type member struct {
	name string
	open func() (io.ReadCloser, error)
}

// openZip puts an archive's PGN members on the stack.
func (f *Feed) openZip(source *Source, file counted, size int64, layers int) error {
	defer file.release()
	members, err := listZip(file, size)
	if errors.Is(err, zip.ErrFormat) {
		if !f.AllowTruncated {
			return fmt.Errorf("%s: the zip file is truncated or damaged, for it has no directory; --allow-truncated uses the games that can be read", source.Name)
		}
		members, err = listCutZip(file, size), nil
		f.pending = append(f.pending, func(context.Context) (*Source, error) {
			return &Source{Name: source.Name, Member: true, blocks: cutShort{}}, nil
		})
	} else if members = slices.DeleteFunc(members, isNoPGNMember); err == nil && len(members) == 0 {
		return f.refuse(source, "a zip file with no *.pgn file in it", strings.NewReader(""))
	}
	if err != nil {
		return describe(source.Name, zipFormat, err)
	}
	members = slices.DeleteFunc(members, isNoPGNMember)
	slices.SortStableFunc(members, func(a, b member) int {
		return slices.Compare(strings.Split(a.name, "/"), strings.Split(b.name, "/"))
	})
	for _, m := range slices.Backward(members) {
		file.hold()
		f.pending = append(f.pending, func(ctx context.Context) (*Source, error) {
			inner := &Source{Name: source.Name + "/" + strings.ToValidUTF8(m.name, "?"), Member: true, format: zipFormat}
			return f.unwrap(ctx, inner, startStream(ctx, func(s *stream) error {
				defer file.release()
				r, err := m.open()
				if err != nil {
					return err
				}
				defer func() { _ = r.Close() }()
				return s.pump(r)
			}), layers+1)
		})
	}
	return nil
}

func isNoPGNMember(m member) bool {
	return !isPGNName(m.name) || slices.ContainsFunc(strings.FieldsFunc(m.name, func(r rune) bool { return r == '/' || r == '\\' }),
		func(part string) bool { return part[0] == '.' && part != "." && part != ".." })
}

func listZip(file io.ReaderAt, size int64) (members []member, err error) {
	archive, err := zip.NewReader(file, size)
	if archive == nil { // with an archive, the error is about paths, and nothing is unpacked to them
		return nil, err
	}
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
	const bzip2Method = 12
	archive.RegisterDecompressor(bzip2Method, func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) })
	for _, entry := range archive.File {
		open := entry.Open
		if encrypted := entry.Flags&1 != 0; encrypted {
			open = func() (io.ReadCloser, error) { return nil, errPassword }
		}
		if !entry.FileInfo().IsDir() {
			members = append(members, member{entry.Name, open})
		}
	}
	return members, nil
}

// listCutZip finds the members of an archive that has lost its directory, from the header before each.
func listCutZip(file io.ReaderAt, size int64) (members []member) {
	const headerSize, sizesFollow = 30, 8
	word, long := binary.LittleEndian.Uint16, binary.LittleEndian.Uint32
	header := make([]byte, headerSize)
	for offset := int64(0); ; {
		if _, err := file.ReadAt(header, offset); err != nil || string(header[:4]) != "PK\x03\x04" {
			return members
		}
		name := make([]byte, word(header[26:]))
		if _, err := file.ReadAt(name, offset+headerSize); err != nil {
			return members
		}
		start := offset + headerSize + int64(len(name)) + int64(word(header[28:]))
		packed, deflated := int64(long(header[18:])), word(header[8:]) == zip.Deflate
		members = append(members, member{string(name), func() (io.ReadCloser, error) {
			if deflated {
				return flate.NewReader(io.NewSectionReader(file, start, size)), nil
			}
			return io.NopCloser(&exactly{io.NewSectionReader(file, start, packed), packed}), nil
		}})
		if offset = start + packed; word(header[6:])&sizesFollow != 0 {
			offset = start + afterDeflate(io.NewSectionReader(file, start, size))
		}
	}
}

// afterDeflate is the offset of the next header after a deflate stream and its descriptor.
func afterDeflate(r *io.SectionReader) int64 {
	in := bufio.NewReader(r)
	_, _ = io.Copy(io.Discard, flate.NewReader(in)) // reading the member reports the fault
	read, _ := r.Seek(0, io.SeekCurrent)
	end := read - int64(in.Buffered())
	descriptor, _ := in.Peek(28)
	return end + int64(max(strings.Index(string(descriptor), "PK\x03\x04"), 0))
}

// exactly is a reader that must yield a known number of bytes.
type exactly struct {
	io.Reader
	left int64
}

func (e *exactly) Read(p []byte) (int, error) {
	n, err := e.Reader.Read(p)
	if e.left -= int64(n); errors.Is(err, io.EOF) && e.left > 0 {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// cutShort is the lost rest of an archive, which marks the input as truncated.
type cutShort struct{}

func (cutShort) next(context.Context, []byte) (Block, error) { return Block{}, io.ErrUnexpectedEOF }

// spoolZip copies an archive that arrives as a stream to a temporary file, since its directory comes last.
func (f *Feed) spoolZip(source *Source, in io.Reader, layers int) error {
	temporary, err := newTemporary("")
	if err != nil {
		return fmt.Errorf("%s: %w", source.Name, err)
	}
	file := f.open.add(temporary.File, temporary.Release)
	size, err := io.Copy(temporary, in)
	if err != nil && (!f.AllowTruncated || !errors.Is(err, io.ErrUnexpectedEOF)) {
		return describe(source.Name, source.format, err)
	}
	return f.openZip(source, counted{file, new(atomic.Int64)}, size, layers)
}
