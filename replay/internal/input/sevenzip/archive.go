// Package sevenzip reads 7z archives in time that is linear in their members.
//
// The library goes through all earlier blocks for each member, which is quadratic where each has a
// block of its own. So the directory is read here, and the library is shown a few blocks at a time.
package sevenzip

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
)

// StartSize is the header at an archive's start, which says where the directory is.
const StartSize = 32

// These errors are of archives that are whole.
var (
	ErrPassword = errors.New("it needs a password")
	ErrMethod   = errors.New("its compression method is not supported")
)

var (
	errChecksum  = errors.New("checksum error")
	errDirectory = errors.New("its directory is wrong")
)

// start is that header.
type start struct {
	Magic           [6]byte
	Version         [2]byte
	Checksum        uint32 // of the fields that follow
	DirectoryOffset uint64 // from the header's end
	DirectorySize   uint64
	DirectoryCRC    uint32
}

func (s start) bytes() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, s) // it has a fixed size
	return data
}

func (s start) checksum() uint32 { return crc32.ChecksumIEEE(s.bytes()[12:]) }

// Archive is the archive that starts a file. It belongs to one goroutine at a time.
type Archive struct {
	// Size is where it ends in the file.
	Size int64
	// Files leaves the folders out. They are quickest to read in this order.
	Files []File

	file   io.ReaderAt
	start  start
	blocks []block
	shown  excerpt
}

// File is a member of an archive.
type File struct {
	Name string
	// block and index are which block holds the file, and which of its parts it is. An empty file has neither.
	block, index int
	isEmpty      bool
}

// Open reads an archive's directory. The error is [io.ErrUnexpectedEOF] only if the file stops before that ends.
func Open(file *io.SectionReader) (*Archive, error) {
	a := &Archive{file: file}
	if file.Size() < StartSize {
		return nil, io.ErrUnexpectedEOF
	}
	if err := binary.Read(io.NewSectionReader(file, 0, StartSize), binary.LittleEndian, &a.start); err != nil {
		return nil, err
	}
	offset, size, room := a.start.DirectoryOffset, a.start.DirectorySize, uint64(file.Size()-StartSize)
	switch {
	case a.start.Checksum != a.start.checksum():
		return nil, errChecksum
	case offset > room || size > room-offset:
		return nil, io.ErrUnexpectedEOF
	}
	a.Size = int64(StartSize + offset + size)
	directory := make([]byte, size)
	if _, err := io.ReadFull(io.NewSectionReader(file, int64(StartSize+offset), int64(size)), directory); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(directory) != a.start.DirectoryCRC {
		return nil, errChecksum
	}
	return a, a.list(directory)
}

func (a *Archive) list(directory []byte) error {
	p := &parser{data: directory}
	if p.take(idCompressedDirectory) {
		decompressed, err := a.decompressDirectory(p)
		if err != nil {
			return err
		}
		p = &parser{data: decompressed}
	}
	a.blocks, a.Files = p.directory()
	return p.err
}

// decompressDirectory reads a directory that is compressed as the one file of another archive.
func (a *Archive) decompressDirectory(p *parser) ([]byte, error) {
	outer := Archive{file: a.file, start: a.start, blocks: p.blocks()}
	if p.err != nil || len(outer.blocks) != 1 || len(outer.blocks[0].parts) != 1 {
		return nil, errDirectory
	}
	r, err := outer.Open(File{})
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	return io.ReadAll(r)
}
