package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/pgntool/pgntool/replay/internal/input/bzip2"
)

// trailingError says that all streams were whole, and that other bytes follow them.
type trailingError struct{ start []byte }

func (*trailingError) Error() string { return "other bytes follow the data" }

// excuseTrailing turns a [trailingError] into a warning.
func (f *Feed) excuseTrailing(name string, wrapper format, err error) error {
	if trailing, ok := errors.AsType[*trailingError](err); ok {
		f.ignoreTrailing(name, wrapper, trailing.start)
		return nil
	}
	if trailing, ok := errors.AsType[*bzip2.TrailingError](err); ok {
		f.ignoreTrailing(name, wrapper, trailing.Start)
		return nil
	}
	return err
}

// ignoreAfter warns of what a file holds after an archive's end.
func (f *Feed) ignoreAfter(name string, wrapper format, file io.ReaderAt, end, size int64) error {
	rest := bufio.NewReaderSize(io.NewSectionReader(file, end, size-end), headSize)
	_, err := skipAny(rest, "\x00")
	if err != nil && !errors.Is(err, io.EOF) {
		return named(name, err)
	}
	start, _ := rest.Peek(headSize)
	f.ignoreTrailing(name, wrapper, start)
	return nil
}

// ignoreTrailing warns of bytes after a whole stream. Tapes and some servers pad with zeros, which need no warning.
func (f *Feed) ignoreTrailing(name string, wrapper format, start []byte) {
	start = bytes.TrimLeft(start, "\x00")
	if len(start) == 0 {
		return
	}
	warning := fmt.Sprintf("%s: warning: the bytes after the end of the %v data are ignored", name, wrapper)
	if hasTag(start) || formatOf(start) != plainText || len(start) >= headSize {
		f.unread.Add(1)
		warning += ", although they may hold more games"
	}
	f.Notify(warning)
}
