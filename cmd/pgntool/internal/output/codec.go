package output

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zstd"
)

// Codec is a kind of compression.
type Codec uint8

// The codecs.
const (
	Plain Codec = iota
	Gzip
	Zstd
)

// CodecOf is the compression that a file's name asks for.
func CodecOf(path string) Codec {
	return map[string]Codec{".gz": Gzip, ".zst": Zstd, ".zstd": Zstd}[strings.ToLower(filepath.Ext(path))]
}

// Ending is the ending of a name, in lower case and without its dot, before any that asks for compression.
func Ending(path string) string {
	if CodecOf(path) != Plain {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// CheckLevel says what is wrong with a compression level. 0 is the default.
func (c Codec) CheckLevel(level int) error {
	if highest := [...]int{Plain: 22, Gzip: 9, Zstd: 22}[c]; level < 0 || level > highest {
		return fmt.Errorf("--level %d: use 1 to 9 for .gz, and 1 to 22 for .zst", level)
	}
	return nil
}

// Encoder compresses pieces of text, each by itself. It belongs to one goroutine at a time.
type Encoder struct {
	Codec Codec
	Level int

	zstd  *zstd.Encoder
	flate *flate.Writer
}

const (
	gzipHeader = "\x1F\x8B\x08\x00\x00\x00\x00\x00\x00\xFF"
	// pzstdHeader starts the skippable frame that holds the size of the next.
	pzstdHeader = "\x50\x2A\x4D\x18\x04\x00\x00\x00"
)

// AppendWhole appends text in a form that can follow others in one file.
func (e *Encoder) AppendWhole(dst, text []byte) (_ []byte, err error) {
	switch e.Codec {
	case Plain:
		return append(dst, text...), nil
	case Gzip:
		dst, err = e.appendPiece(append(dst, gzipHeader...), text)
		return appendGzipEnd(dst, crc32.ChecksumIEEE(text), uint32(len(text))), err
	}
	return e.appendPiece(dst, text)
}

// appendPiece appends a pzstd frame, or deflate blocks that end on a byte and leave the stream open.
func (e *Encoder) appendPiece(dst, text []byte) (_ []byte, err error) {
	if e.Codec == Zstd {
		if e.zstd == nil {
			level := zstd.EncoderLevelFromZstd(cmp.Or(e.Level, 3))
			if e.zstd, err = zstd.NewWriter(nil, zstd.WithEncoderLevel(level), zstd.WithEncoderConcurrency(1),
				zstd.WithZeroFrames(true), zstd.WithWindowSize(pieceSize), zstd.WithLowerEncoderMem(true)); err != nil {
				return nil, err
			}
		}
		dst = append(dst, pzstdHeader+"size"...)
		start := len(dst)
		dst = e.zstd.EncodeAll(text, dst)
		binary.LittleEndian.PutUint32(dst[start-4:], uint32(len(dst)-start))
		return dst, nil
	}
	if e.flate == nil {
		if e.flate, err = flate.NewWriter(nil, cmp.Or(e.Level, 6)); err != nil {
			return nil, err
		}
	}
	out := bytes.NewBuffer(dst)
	e.flate.Reset(out)
	if _, err = e.flate.Write(text); err == nil {
		err = e.flate.Flush()
	}
	return out.Bytes(), err
}

func appendGzipEnd(dst []byte, checksum, size uint32) []byte {
	const lastBlock = "\x03\x00" // final and empty
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(append(dst, lastBlock...), checksum), size)
}
