package output

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/dsnet/compress/bzip2"
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"
)

// Codec is a kind of compression.
type Codec uint8

// The codecs.
const (
	Plain Codec = iota
	Gzip
	Zstd
	Bzip2
	Xz
)

// CheckLevel says what is wrong with a compression level. 0 is the default.
func (c Codec) CheckLevel(level int) error {
	highest := [...]int{Plain: 22, Gzip: 9, Zstd: 22, Bzip2: 9, Xz: 0}[c]
	if level < 0 || level > highest {
		return fmt.Errorf("--level %d: use 1 to 9 for .gz and .bz2, 1 to 22 for .zst, and none for .xz", level)
	}
	return nil
}

// ZstdLevel is the library's level for one of the zstd command. Its very highest is left out, since that takes 100 MB for each job.
func ZstdLevel(level int) zstd.EncoderLevel {
	return min(zstd.EncoderLevelFromZstd(level), zstd.SpeedBestCompression)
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

// appendPiece appends a whole stream, or for gzip only blocks, which leave the stream open.
func (e *Encoder) appendPiece(dst, text []byte) (_ []byte, err error) {
	out := bytes.NewBuffer(dst)
	var stream io.WriteCloser
	switch e.Codec {
	case Zstd:
		return e.appendFrame(dst, text)
	case Gzip:
		return e.appendBlocks(dst, text)
	case Bzip2:
		stream, err = bzip2.NewWriter(out, &bzip2.WriterConfig{Level: cmp.Or(e.Level, 9)})
	default:
		stream, err = xz.WriterConfig{DictCap: min(max(len(text), lzma.MinDictCap), pieceSize)}.NewWriter(out)
	}
	if err != nil {
		return nil, err
	}
	_, err = stream.Write(text)
	err = errors.Join(err, stream.Close())
	return out.Bytes(), err
}

// appendFrame appends a zstd frame with pzstd's header.
func (e *Encoder) appendFrame(dst, text []byte) (_ []byte, err error) {
	if e.zstd == nil {
		level := ZstdLevel(cmp.Or(e.Level, 3))
		window := pieceSize
		if level <= zstd.SpeedDefault {
			window = 512 << 10 // stays in the cache; what lies further back saves these levels only about 1%
		}
		e.zstd, err = zstd.NewWriter(nil, zstd.WithWindowSize(window), zstd.WithEncoderLevel(level), zstd.WithEncoderConcurrency(1),
			zstd.WithZeroFrames(true), zstd.WithLowerEncoderMem(window == pieceSize))
		if err != nil {
			return nil, err
		}
	}
	dst = append(dst, pzstdHeader+"size"...)
	start := len(dst)
	dst = e.zstd.EncodeAll(text, dst)
	binary.LittleEndian.PutUint32(dst[start-4:], uint32(len(dst)-start))
	return dst, nil
}

// appendBlocks appends deflate blocks that end on a byte.
func (e *Encoder) appendBlocks(dst, text []byte) (_ []byte, err error) {
	if e.flate == nil {
		e.flate, err = flate.NewWriter(nil, cmp.Or(e.Level, 6))
		if err != nil {
			return nil, err
		}
	}
	out := bytes.NewBuffer(dst)
	e.flate.Reset(out)
	_, err = e.flate.Write(text)
	err = errors.Join(err, e.flate.Flush())
	return out.Bytes(), err
}

func appendGzipEnd(dst []byte, checksum, size uint32) []byte {
	const lastBlock = "\x03\x00" // final and empty
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(append(dst, lastBlock...), checksum), size)
}
