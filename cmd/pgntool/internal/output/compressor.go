package output

import (
	"io"
	"time"

	"github.com/klauspost/pgzip"

	"github.com/pgntool/pgntool/replay/batch/ordered"
)

// pieceSize is the text in each frame. Cutting by it alone makes the file the same for any number of jobs.
const pieceSize = 4 << 20

// mostPieces caps the text in flight, however many jobs there are.
const mostPieces = 128 << 20 / pieceSize

// newCompressor compresses into out on several cores.
func newCompressor(out io.Writer, codec Codec, level, jobs int) (io.WriteCloser, error) {
	jobs = min(max(jobs, 1), mostPieces)
	if codec == Gzip {
		return newGzipMember(out, level, jobs)
	}
	return newPieceCompressor(out, codec, level, jobs), nil
}

// newGzipMember writes a single member, since some readers stop after the first without a word.
func newGzipMember(out io.Writer, level, jobs int) (io.WriteCloser, error) {
	const blockSize = 1 << 20
	member, err := pgzip.NewWriterLevel(out, gzipLevel(level))
	if err != nil {
		return nil, err
	}
	member.ModTime = time.Unix(0, 0) // which means none
	return member, member.SetConcurrency(blockSize, jobs)
}

// pieceCompressor makes a stream of each piece, or for zstd a frame with pzstd's header.
type pieceCompressor struct {
	pieces  *ordered.Pool[piece]
	started bool
}

type piece struct {
	Encoder
	text, compressed []byte
}

func newPieceCompressor(out io.Writer, codec Codec, level, jobs int) *pieceCompressor {
	compress := func(p *piece) (err error) {
		p.Codec = codec
		p.Level = level
		p.compressed, err = p.AppendWhole(p.compressed[:0], p.text)
		return err
	}
	write := func(p *piece) error {
		p.text = p.text[:0]
		_, err := out.Write(p.compressed)
		return err
	}
	return &pieceCompressor{pieces: ordered.NewPool(jobs+1, compress, write)}
}

func (p *pieceCompressor) Write(text []byte) (int, error) {
	for rest := text; len(rest) > 0; {
		current, err := p.pieces.Next()
		if err != nil {
			return 0, err
		}
		if len(current.text) > 0 && cap(current.text) < pieceSize {
			current.text = append(make([]byte, 0, pieceSize), current.text...)
		}
		n := min(len(rest), pieceSize-len(current.text))
		current.text = append(current.text, rest[:n]...)
		rest = rest[n:]
		if len(current.text) == pieceSize {
			p.pieces.Start()
			p.started = true
		}
	}
	return len(text), nil
}

// Close writes the rest. Even no text needs a stream.
func (p *pieceCompressor) Close() error {
	last, err := p.pieces.Next()
	if err == nil && (len(last.text) > 0 || !p.started) {
		p.pieces.Start()
	}
	return p.pieces.Wait()
}
