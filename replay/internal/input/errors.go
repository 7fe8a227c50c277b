package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/pgntool/pgntool/replay/internal/input/sevenzip"
)

var (
	errPassword = sevenzip.ErrPassword
	errMethod   = sevenzip.ErrMethod
	// errBlockCut is damage that a decoder takes for the end of its input.
	errBlockCut = errors.New("a block ends too early")
)

// describe says what an error means for an input that is in some archive or compression.
func describe(name string, wrapper format, err error) error {
	_, fromSystem := errors.AsType[systemError](err)
	if _, isPlaced := errors.AsType[*PackError](err); isPlaced {
		return named(name, err)
	}
	if errors.Is(err, io.EOF) {
		err = errBlockCut // it must not pass for the end of all input
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s: the %v data is truncated, as a partial download is; --allow-truncated uses its whole games", name, wrapper)
	case errors.Is(err, errVolume):
		return volumeError(name)
	case errors.Is(err, errPassword) || errors.Is(err, errMethod):
		return fmt.Errorf("%s: %w; unpack it first", name, err)
	case err != nil && wrapper != plainText && !fromSystem:
		return fmt.Errorf("%s: the %v data is damaged: %w", name, wrapper, err)
	}
	return named(name, err)
}

// systemError matches the errors of files and of the system's calls, and none of a decoder's.
type systemError interface {
	error
	Timeout() bool
}

// named puts a file's name before an error, once.
func named(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// endsEarly is an error from a place where the input may not end.
func endsEarly(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}
