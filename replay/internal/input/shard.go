package input

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"os"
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

func (s Shard) parts(files []File) []part {
	parts := make([]part, 0, len(files))
	var total uint64
	for _, file := range files {
		whole := part{File: file}
		if file.IsRegular() {
			whole.to = file.Info.Size()
		}
		parts = append(parts, whole)
		total += uint64(whole.to)
	}
	if s.Count == 0 {
		return parts
	}
	border := func(i int) int64 {
		high, low := bits.Mul64(total, uint64(i))
		offset, _ := bits.Div64(high, low, uint64(s.Count))
		return int64(offset)
	}
	from, to := border(s.Index-1), border(s.Index)
	mine := parts[:0]
	for _, p := range parts {
		size := p.to
		p.from = max(from, 0)
		p.to = min(to, size)
		emptyAndMine := size == 0 && from <= 0 && (to > 0 || s.Index == s.Count)
		if p.from < p.to || emptyAndMine {
			mine = append(mine, p)
		}
		from -= size
		to -= size
	}
	return mine
}

// anchorContext is how much text before a line decides whether it is an anchor.
const anchorContext = 8 << 10

// findAnchor is the offset in r of the first anchor at or after from. If from is
// negative, r starts midway in a file, and the first anchor with a whole line of
// text before it counts. A damaged stream has no anchor: the shard that reads on reports it.
func (f Form) findAnchor(r io.Reader, from int) (offset int64, found bool) {
	const step = 64 << 10
	var text bytes.Buffer
	for {
		_, err := io.CopyN(&text, r, step)
		if from < 0 {
			from = afterWholeLine(text.Bytes())
		}
		if i := f.nextAnchor(text.Bytes(), from); i >= 0 {
			return offset + int64(i), true
		}
		if err != nil {
			return 0, false
		}
		const straddle = 2 << 10 // an anchor, or the tag after it that decides it, may lie across two reads
		from = max(from, text.Len()-straddle)
		dropped := from - anchorContext
		text.Next(dropped)
		offset += int64(dropped)
		from -= dropped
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

func (f *Feed) enterPlain(ctx context.Context, source *Origin, file counted, p part) (*Origin, error) {
	size := p.Info.Size()
	var failure error
	border := func(offset int64) int64 {
		if offset == 0 || offset == size {
			return offset
		}
		start := max(offset-anchorContext, 0)
		in := &watched{Reader: io.NewSectionReader(file.handle, start, size-start)}
		n, found := source.Form.findAnchor(in, int(offset-start))
		failure = errors.Join(failure, in.err)
		if !found {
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
	source.Offset = from
	return source, f.startPlain(ctx, source, file, from, to)
}
