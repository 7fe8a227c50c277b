package input

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
)

// isEnterable reports whether a file is pzstd frames of text that needs no further decoding. It notes the text's form.
func (f *Feed) isEnterable(source *Origin, file io.ReaderAt, head []byte, size int64) bool {
	if _, framed := frameSize(head); !framed {
		return false
	}
	decoder, err := newZstdReader(io.NewSectionReader(file, 0, size))
	if err != nil {
		return false
	}
	defer func() { _ = decoder.Close() }()
	text, _ := io.ReadAll(io.LimitReader(decoder, headSize))
	source.Form, _ = formOf(text)
	return f.isPlain("", text)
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
		compressed, ok := frameSize(header[:n])
		if !ok {
			break
		}
		if offset >= target {
			return offset, nil
		}
		offset += int64(frameHeaderSize) + compressed
	}
	return size, nil
}

// anchorAfter is how much text lies between the start of a frame and its shard's border.
func (f Form) anchorAfter(file io.ReaderAt, frame, size int64) (distance int64, found bool, err error) {
	in := &watched{Reader: io.NewSectionReader(file, frame, size-frame)}
	decoder, err := newZstdReader(in)
	if err != nil {
		return 0, false, err
	}
	defer func() { _ = decoder.Close() }()
	distance, found = f.findAnchor(decoder, -1)
	return distance, found, in.err
}

// enterFrames reads the frames that start in the part, less the text before their
// first anchor, and goes on to the first anchor of the frames after them.
func (f *Feed) enterFrames(ctx context.Context, source *Origin, file counted, p part) (*Origin, error) {
	size := p.Info.Size()
	first, firstErr := nextFrame(file.handle, 0, p.from, size)
	last, lastErr := nextFrame(file.handle, first, p.to, size)
	err := errors.Join(firstErr, lastErr)
	found := first < last
	var skip int64
	if found && first > 0 && err == nil {
		skip, found, err = source.Form.anchorAfter(file.handle, first, size)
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
		return f.excuseTrailing(source.Name, zstdFormat, f.pumpShard(s, source.Form, file, first, last, size))
	})
	in.skip = skip
	source.stretches = in
	source.head = bytes.Clone(in.peek())
	return source, nil
}

// pumpShard sends the frames from first up to last, and then the text up to the next anchor.
func (f *Feed) pumpShard(s *stream, form Form, file counted, first, last, size int64) error {
	err := s.pumpFrames(io.NewSectionReader(file, first, last-first), &f.frames)
	if last < size && errors.Is(err, io.ErrUnexpectedEOF) {
		return errBlockCut
	}
	if err != nil || last == size {
		return err
	}
	tail, found, err := form.anchorAfter(file.handle, last, size)
	if err != nil {
		return err
	}
	if !found {
		tail = noLimit
	}
	return s.pumpZstd(io.NewSectionReader(file.handle, last, size-last), tail)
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
