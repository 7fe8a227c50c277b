package sevenzip

import (
	"bytes"
	"hash/crc32"
	"io"

	"github.com/bodgit/sevenzip"
	"go4.org/readerutil"
)

// excerptSize is how many blocks the library is shown at a time.
const excerptSize = 128

// excerpt is some blocks of an archive, as the library reads them.
type excerpt struct {
	first int
	// files has the parts of each block.
	files [][]*sevenzip.File
}

// entry is the library's file for one that has data.
func (a *Archive) entry(f File) (*sevenzip.File, error) {
	if f.block < a.shown.first || f.block >= a.shown.first+len(a.shown.files) {
		if err := a.show(f.block); err != nil {
			return nil, err
		}
	}
	return a.shown.files[f.block-a.shown.first][f.index], nil
}

// show hands the library the archive with another directory, which has only the blocks from the first on.
func (a *Archive) show(first int) error {
	blocks := a.blocks[first:min(first+excerptSize, len(a.blocks))]
	directory := directoryOf(blocks)
	start := a.start
	start.DirectorySize = uint64(len(directory))
	start.DirectoryCRC = crc32.ChecksumIEEE(directory)
	start.Checksum = start.checksum()
	compressed := io.NewSectionReader(a.file, StartSize, int64(start.DirectoryOffset))
	whole := readerutil.NewMultiReaderAt(bytes.NewReader(start.bytes()), compressed, bytes.NewReader(directory))
	reader, err := sevenzip.NewReader(whole, whole.Size())
	if err != nil {
		return err
	}
	a.shown = excerpt{first: first}
	files := reader.File
	for _, b := range blocks {
		a.shown.files = append(a.shown.files, files[:len(b.parts)])
		files = files[len(b.parts):]
	}
	return nil
}

// directoryOf describes blocks that follow each other, with a file without a name for each part.
func directoryOf(blocks []block) []byte {
	var compressedSizes, coders, coderSizes, partCounts, partSizes []byte
	var streams, files int
	for _, b := range blocks {
		for _, size := range b.compressedSizes {
			compressedSizes = appendNumber(compressedSizes, size)
		}
		coders = append(coders, b.coders...)
		for _, size := range b.coderSizes {
			coderSizes = appendNumber(coderSizes, size)
		}
		partCounts = appendNumber(partCounts, len(b.parts))
		for i := range len(b.parts) - 1 {
			partSizes = appendNumber(partSizes, b.parts[i].size)
		}
		streams += len(b.compressedSizes)
		files += len(b.parts)
	}
	return bytes.Join([][]byte{
		{idDirectory, idStreams},
		{idCompressed}, appendNumber(nil, blocks[0].offset), appendNumber(nil, streams), {idSizes}, compressedSizes, {idEnd},
		{idDecompressed, idBlocks}, appendNumber(nil, len(blocks)), {0}, coders, {idCoderSizes}, coderSizes, {idEnd},
		{idParts, idPartCounts}, partCounts, {idSizes}, partSizes, {idEnd},
		{idEnd},
		{idFiles}, appendNumber(nil, files), {idEnd},
		{idEnd},
	}, nil)
}
