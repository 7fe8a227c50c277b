package sevenzip

import (
	"errors"
	"hash/crc32"
	"io"
	"strings"
)

var errBlockCut = errors.New("a block ends too early")

// Open reads a file. It must be closed before the next is opened, or else their block is decompressed again.
func (a *Archive) Open(f File) (io.ReadCloser, error) {
	if f.isEmpty {
		return io.NopCloser(strings.NewReader("")), nil
	}
	b := &a.blocks[f.block]
	if b.isEncrypted {
		return nil, ErrPassword
	}
	entry, err := a.entry(f)
	if err != nil {
		return nil, fault(err)
	}
	r, err := entry.Open()
	if err != nil {
		return nil, fault(err)
	}
	return &checked{ReadCloser: r, want: b.parts[f.index]}, nil
}

// fault says what the library's error means in an archive that is known to be whole.
func fault(err error) error {
	switch {
	case strings.Contains(err.Error(), "unsupported compression algorithm"): // the library does not export it
		return ErrMethod
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errBlockCut
	}
	return err
}

// checked verifies a file's size and checksum, which the library leaves to its caller.
type checked struct {
	io.ReadCloser
	want, got part
}

func (c *checked) Read(p []byte) (int, error) {
	n, err := c.ReadCloser.Read(p)
	c.got.size += uint64(n)
	c.got.value = crc32.Update(c.got.value, crc32.IEEETable, p[:n])
	switch {
	case err == nil:
		return n, nil
	case !errors.Is(err, io.EOF) || c.got.size != c.want.size:
		return n, fault(err)
	case c.want.isKnown && c.got.value != c.want.value:
		return n, errChecksum
	}
	return n, io.EOF
}
