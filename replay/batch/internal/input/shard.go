package input

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"os"

	"github.com/pgntool/pgntool/pgn"
)

// Shard is part Index of Count, from 1. The zero Shard is the whole input.
type Shard struct{ Index, Count int }

// Check says why the shard cannot be read from these files.
func (s Shard) Check(files []File) error {
	if s == (Shard{}) {
		return nil
	}
	if s.Index < 1 || s.Index > s.Count {
		return fmt.Errorf("there is no shard %d of %d", s.Index, s.Count)
	}
	for _, file := range files {
		if file.Reader != nil || !file.IsRegular() {
			return fmt.Errorf("a shard needs files that it can seek in, and %s is none", file.Name)
		}
	}
	return nil
}

// part is a range of a file's bytes, before its borders move to anchors.
type part struct {
	File
	from, to int64
}

func (s Shard) parts(files []File) (parts []part) {
	var total uint64
	for _, file := range files {
		if parts = append(parts, part{File: file}); file.IsRegular() {
			parts[len(parts)-1].to = file.Info.Size()
			total += uint64(file.Info.Size())
		}
	}
	if s.Count == 0 {
		return parts
	}
	border := func(i int) int64 {
		high, low := bits.Mul64(total, uint64(i))
		offset, _ := bits.Div64(high, low, uint64(s.Count))
		return int64(offset)
	}
	from, to, mine := border(s.Index-1), border(s.Index), parts[:0]
	for _, p := range parts {
		size := p.to
		p.from = max(from, 0)
		p.to = min(to, size)
		emptyAndMine := size == 0 && from <= 0 && (to > 0 || s.Index == s.Count)
		if p.from < p.to || emptyAndMine {
			mine = append(mine, p)
		}
		from, to = from-size, to-size
	}
	return mine
}

// anchorContext is how much text before a line decides whether it is an anchor.
const anchorContext = 8 << 10

// findAnchor is the offset in r of the first anchor at or after from. If from is
// negative, r starts midway in a file, and the first anchor with a whole line of
// text before it counts. A damaged stream has no anchor: the shard that reads on reports it.
func findAnchor(r io.Reader, from int) (offset int64, found bool) {
	const step = 64 << 10
	var text bytes.Buffer
	for {
		_, err := io.CopyN(&text, r, step)
		if from < 0 {
			from = afterWholeLine(text.Bytes())
		}
		if i := pgn.NextAnchor(text.Bytes(), from); i >= 0 {
			return offset + int64(i), true
		} else if err != nil {
			return 0, false
		}
		const straddle = 2 << 10 // an anchor, or the tag after it that decides it, may lie across two reads
		from = max(from, text.Len()-straddle)
		dropped := from - anchorContext
		text.Next(dropped)
		offset, from = offset+int64(dropped), from-dropped
	}
}

// afterWholeLine is an offset behind the first line that is whole and not blank.
func afterWholeLine(text []byte) int {
	newline := bytes.IndexAny(text, "\r\n")
	for i := newline; i >= 0 && i < min(len(text), anchorContext); i++ {
		if text[i] > ' ' && text[i] < 0x80 {
			return i + 1
		}
	}
	return anchorContext
}

func (f *Feed) enterPlain(source *Source, file counted, p part) (*Source, error) {
	size := p.Info.Size()
	var failure error
	border := func(offset int64) int64 {
		if offset == 0 || offset == size {
			return offset
		}
		start := max(offset-anchorContext, 0)
		in := &watched{Reader: io.NewSectionReader(file.handle, start, size-start)}
		n, found := findAnchor(in, int(offset-start))
		if failure = errors.Join(failure, in.err); !found {
			return size
		}
		return start + n
	}
	from, to := border(p.from), border(p.to)
	if from > 0 || to < size {
		source.Head = func() (io.ReadCloser, error) { return os.Open(p.Name) }
	}
	if from == to || failure != nil {
		file.release()
		return nil, named(source.Name, failure)
	}
	source.Offset, source.blocks = from, &plainFile{file, from, to}
	return source, nil
}

// isEnterable reports whether a file is pzstd frames of text that needs no further decoding.
func (f *Feed) isEnterable(file io.ReaderAt, head []byte, size int64) bool {
	if _, framed := frameSize(head); !framed {
		return false
	}
	decoder, err := newZstdReader(io.NewSectionReader(file, 0, size))
	if err != nil {
		return false
	}
	defer func() { _ = decoder.Close() }()
	text, _ := io.ReadAll(io.LimitReader(decoder, headSize))
	return formatOf(text) == plainText && f.Encoding.streamFor(text) == nil && foreignKind("", text) == ""
}

// nextFrame hops from the frame at an offset to the first that starts at or after
// target. It is size if there is none, or if the headers end before.
func nextFrame(file io.ReaderAt, offset, target, size int64) (int64, error) {
	header := make([]byte, frameHeaderSize)
	for offset < size && target < size {
		n, err := file.ReadAt(header, offset)
		if err != nil && !errors.Is(err, io.EOF) {
			return 0, err
		}
		packed, ok := frameSize(header[:n])
		if !ok {
			break
		} else if offset >= target {
			return offset, nil
		}
		offset += int64(frameHeaderSize) + packed
	}
	return size, nil
}

// anchorAfter is how much text lies between the start of a frame and its shard's border.
func anchorAfter(file io.ReaderAt, frame, size int64) (distance int64, found bool, err error) {
	in := &watched{Reader: io.NewSectionReader(file, frame, size-frame)}
	decoder, err := newZstdReader(in)
	if err != nil {
		return 0, false, err
	}
	defer func() { _ = decoder.Close() }()
	distance, found = findAnchor(decoder, -1)
	return distance, found, in.err
}

// enterFrames reads the frames that start in the part, less the text before their
// first anchor, and goes on to the first anchor of the frames after them.
func (f *Feed) enterFrames(ctx context.Context, source *Source, file counted, p part) (*Source, error) {
	size := p.Info.Size()
	first, firstErr := nextFrame(file.handle, 0, p.from, size)
	last, lastErr := nextFrame(file.handle, first, p.to, size)
	skip, found, err := int64(0), first < last, errors.Join(firstErr, lastErr)
	if found && first > 0 && err == nil {
		skip, found, err = anchorAfter(file.handle, first, size)
	}
	if !found || err != nil {
		file.release()
		return nil, named(source.Name, err)
	}
	if first > 0 || last < size {
		source.Head = func() (io.ReadCloser, error) { return openZstd(p.Name) }
	}
	in := startStream(ctx, func(s *stream) error {
		defer file.release()
		if err := s.pumpFrames(io.NewSectionReader(file, first, last-first), &f.frames); last < size && errors.Is(err, io.ErrUnexpectedEOF) {
			return errBlockCut
		} else if err != nil || last == size {
			return err
		}
		tail, found, err := anchorAfter(file.handle, last, size)
		if err != nil {
			return err
		} else if !found {
			tail = noLimit
		}
		return s.pumpZstd(io.NewSectionReader(file.handle, last, size-last), tail)
	})
	in.skip, source.blocks = skip, in
	source.head = bytes.Clone(in.peek())
	return source, nil
}

type zstdFile struct {
	io.ReadCloser
	file *os.File
}

func (z zstdFile) Close() error { return errors.Join(z.ReadCloser.Close(), z.file.Close()) }

func openZstd(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	decoder, err := newZstdReader(file)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return zstdFile{decoder, file}, nil
}
