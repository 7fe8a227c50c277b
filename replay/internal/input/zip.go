package input

import (
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"

	"github.com/pgntool/pgntool/replay/internal/input/deflate64"
)

const (
	encryptedFlag   = 1
	sizesFollowFlag = 8
	sizeIsElsewhere = 1<<32 - 1 // in a member over 4 GiB
)

// zipMethods are those that the library lacks.
var zipMethods = map[uint16]zip.Decompressor{
	9:                    func(r io.Reader) io.ReadCloser { return io.NopCloser(deflate64.NewReader(r)) },
	12:                   func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) },
	zstd.ZipMethodWinZip: zstd.ZipDecompressor(),
}

// listZip yields the members of each archive in a file, in the order of their names.
// The library alone would see one archive, and pass over the rest of the file in silence.
func (f *Feed) listZip(name string, file io.ReaderAt, size int64) (next func() (member, error), err error) {
	var archives [][]member // the last first, since each tells only at its end where it starts
	ending := io.EOF
	for rest := size; rest > 0; {
		start, end := findLastZip(file, rest)
		members, err := readDirectory(io.NewSectionReader(file, start, end-start), end-start)
		isCut := errors.Is(err, zip.ErrFormat) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		switch {
		case isCut && !f.AllowTruncated:
			return nil, fmt.Errorf("%s: the zip file is truncated or damaged, for it has no directory; --allow-truncated uses the games that can be read", name)
		case isCut:
			members = listCutZip(io.NewSectionReader(file, start, end-start), end-start)
			ending = io.ErrUnexpectedEOF
		case err != nil:
			return nil, describe(name, zipFormat, err)
		}
		if err := f.ignoreAfter(name, zipFormat, file, end, rest); err != nil {
			return nil, err
		}
		slices.SortStableFunc(members, func(a, b member) int {
			return slices.Compare(strings.Split(a.name, "/"), strings.Split(b.name, "/"))
		})
		archives = append(archives, members)
		rest = start
	}
	slices.Reverse(archives)
	return listed(slices.Concat(archives...), ending), nil
}

func readDirectory(file io.ReaderAt, size int64) (members []member, err error) {
	finder := &headerFinder{ReaderAt: file}
	archive, err := zip.NewReader(finder, size)
	if archive == nil { // with an archive, the error is about paths, and nothing is written to them
		return nil, err
	}
	for method, decompressor := range zipMethods {
		archive.RegisterDecompressor(method, decompressor)
	}
	for _, entry := range archive.File {
		if isWanted(entry.Name) {
			if !entry.FileInfo().IsDir() || entry.UncompressedSize64 > 0 {
				members = append(members, member{entry.Name, func() (io.ReadCloser, error) { return openZipMember(entry) }})
			}
			continue
		}
		// No checksum covers a name, so a member is left out only if its own header agrees.
		own, found := finder.headerOf(entry)
		if found && isWanted(own.name) {
			return nil, fmt.Errorf("its directory calls the member %s by another name", own.name)
		}
	}
	return members, nil
}

func openZipMember(entry *zip.File) (io.ReadCloser, error) {
	if entry.Flags&encryptedFlag != 0 {
		return nil, errPassword
	}
	r, err := entry.Open()
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		return nil, errMethod
	case errors.Is(err, io.EOF):
		return nil, errors.New("the directory puts this member past the end of the file")
	case err != nil:
		return nil, err
	}
	return wholeMember{r}, nil
}

// wholeMember is in an archive that has its directory, so it can end early only by damage.
type wholeMember struct{ io.ReadCloser }

func (w wholeMember) Read(p []byte) (int, error) {
	n, err := w.ReadCloser.Read(p)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errBlockCut
	}
	return n, err
}

// headerFinder learns where a member's own header is, which the library does not tell, by watching it read.
type headerFinder struct {
	io.ReaderAt
	watching bool
	offset   int64
}

func (h *headerFinder) ReadAt(p []byte, offset int64) (int, error) {
	if h.watching {
		h.offset = offset
	}
	return h.ReaderAt.ReadAt(p, offset)
}

func (h *headerFinder) headerOf(entry *zip.File) (_ localHeader, found bool) {
	h.watching = true
	_, err := entry.DataOffset()
	h.watching = false
	if err != nil {
		return localHeader{}, false
	}
	return readLocalHeader(h.ReaderAt, h.offset)
}
