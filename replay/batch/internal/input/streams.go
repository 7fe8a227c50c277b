package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// streams reads compressed streams that follow each other, with any padding between them.
// The decoders can join streams too, but they take whatever else follows for damage.
type streams struct {
	in *bufio.Reader
	// magics are what a stream may start with.
	magics []string
	// open decodes the next stream, and leaves in at its end.
	open func() (io.Reader, error)

	current io.Reader
	err     error
}

var errHeader = errors.New("a stream's header is wrong")

// trailingError says that all streams were whole, and that other bytes follow them.
type trailingError struct{ start []byte }

func (*trailingError) Error() string { return "other bytes follow the data" }

func (s *streams) Read(p []byte) (int, error) {
	for s.err == nil {
		if s.current == nil {
			s.current, s.err = s.openNext()
			continue
		}
		n, err := s.current.Read(p)
		switch {
		case !errors.Is(err, io.EOF):
			return n, err
		case n > 0:
			return n, nil // deliver it before waiting for another stream
		}
		s.current = nil
	}
	return 0, s.err
}

func (s *streams) openNext() (io.Reader, error) {
	if err := s.findNext(); err != nil {
		return nil, err
	}
	next, err := s.open()
	return next, endsEarly(err)
}

// endsEarly is an error from a place where the input may not end.
func endsEarly(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

// findNext moves to the next stream, or says how the input ends.
func (s *streams) findNext() error {
	padding, err := skipAny(s.in, "\x00 \t\r\n")
	if errors.Is(err, io.EOF) && padding != nil {
		return &trailingError{padding}
	} else if err != nil {
		return err
	}
	comesNext := func(magic string) bool {
		next, _ := s.in.Peek(len(magic)) // an error comes again
		return strings.HasPrefix(magic, string(next))
	}
	if slices.ContainsFunc(s.magics, comesNext) {
		return nil
	}
	next, _ := s.in.Peek(headSize)
	for _, magic := range s.magics {
		if bytes.Contains(next, []byte(magic)) || differsInOneByte(next, magic) {
			return errHeader // more streams follow, which must not be lost
		}
	}
	trailing := &trailingError{bytes.Clone(next)}
	_, err = io.Copy(io.Discard, s.in) // its writer must not find the pipe closed
	if err != nil {
		return err
	}
	return trailing
}

func differsInOneByte(text []byte, magic string) bool {
	same := 0
	for i := range min(len(text), len(magic)) {
		if text[i] == magic[i] {
			same++
		}
	}
	return same == len(magic)-1
}

// skipAny drops the next bytes that are among these, and returns the first of them that is not zero.
// At the end of the input its error is [io.EOF].
func skipAny(in *bufio.Reader, these string) (skipped []byte, err error) {
	for {
		c, err := in.ReadByte()
		if err != nil {
			return skipped, err
		}
		if strings.IndexByte(these, c) < 0 {
			return skipped, in.UnreadByte()
		}
		if c != 0 && skipped == nil {
			skipped = []byte{c}
		}
	}
}

// excuseTrailing turns a [trailingError] into a warning.
func (f *Feed) excuseTrailing(name string, packing format, err error) error {
	trailing, ok := errors.AsType[*trailingError](err)
	if !ok {
		return err
	}
	f.ignoreTrailing(name, packing, trailing.start)
	return nil
}

// ignoreAfter warns of what a file holds after an archive's end.
func (f *Feed) ignoreAfter(name string, packing format, file io.ReaderAt, end, size int64) error {
	rest := bufio.NewReaderSize(io.NewSectionReader(file, end, size-end), headSize)
	_, err := skipAny(rest, "\x00")
	if err != nil && !errors.Is(err, io.EOF) {
		return named(name, err)
	}
	start, _ := rest.Peek(headSize)
	f.ignoreTrailing(name, packing, start)
	return nil
}

// ignoreTrailing warns of bytes after a whole stream. Tapes and some servers pad with zeros, which need no warning.
func (f *Feed) ignoreTrailing(name string, packing format, start []byte) {
	start = bytes.TrimLeft(start, "\x00")
	if len(start) == 0 {
		return
	}
	warning := fmt.Sprintf("%s: warning: the bytes after the end of the %v data are ignored", name, packing)
	if hasTag(start) || formatOf(start) != plainText || len(start) >= headSize {
		f.unread.Add(1)
		warning += ", although they may hold more games"
	}
	f.Notify(warning)
}
