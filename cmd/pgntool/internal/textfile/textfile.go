// Package textfile reads the inputs that are not PGN, such as reports and tables of names.
package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Read gives read the text of a file, decompressed if it must be, and in UTF-8 if a byte order mark
// names another form of Unicode. Its errors name the file.
func Read(path string, read func(io.Reader) error) error {
	if path == Stdin {
		return named("<stdin>", readText(os.Stdin, read))
	}
	file, err := os.Open(path)
	if err != nil {
		return named(path, err)
	}
	defer func() { _ = file.Close() }()
	return named(path, readText(file, read))
}

// ReadUpTo is the text of a file, as [Read] gives it, cut off after so many bytes.
func ReadUpTo(path string, size int64) (text []byte, err error) {
	err = Read(path, func(file io.Reader) (err error) {
		text, err = io.ReadAll(io.LimitReader(file, size))
		return err
	})
	return text, err
}

func readText(file io.Reader, read func(io.Reader) error) error {
	text, err := decompressed(bufio.NewReader(file))
	if err != nil {
		return err
	}
	return read(transform.NewReader(text, unicode.BOMOverride(transform.Nop)))
}

func named(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
