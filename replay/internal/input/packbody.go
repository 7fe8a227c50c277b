package input

import (
	"context"
	"errors"
	"io"
	"math"

	"github.com/pgntool/pgntool/replay/internal/packed"
)

// packInFile reads only the headers. The workers read the bodies, side by side.
type packInFile struct {
	file  counted
	size  int64
	users *lease
}

func (f *Feed) enterPack(ctx context.Context, source *Origin, file counted, p part) (*Origin, error) {
	users, err := f.leaseFile(ctx, file)
	if err != nil {
		return nil, err
	}
	return f.startPack(source, &packInFile{file, p.Info.Size(), users}, p.from, p.to), nil
}

func (p *packInFile) header(b []byte, offset int64) (int, error) {
	return io.ReadFull(io.NewSectionReader(p.file.handle, offset, max(p.size-offset, 0)), b)
}

func (p *packInFile) block(h packed.Header, offset int64) (*packed.Block, error) {
	if offset+int64(h.Size) > p.size {
		return nil, io.ErrUnexpectedEOF
	}
	p.users.hold()
	return packed.NewBlock(h, func(body []byte) error {
		defer p.users.release()
		_, err := p.file.ReadAt(body, offset)
		if errors.Is(err, io.EOF) {
			return errShrank
		}
		return err
	}), nil
}

func (p *packInFile) close() { p.users.release() }

// packInStream reads each block in its turn.
type packInStream struct{ in io.Reader }

func (f *Feed) acceptPack(source *Origin, in *stream) *Origin {
	return f.startPack(source, packInStream{in}, 0, math.MaxInt64)
}

func (p packInStream) header(b []byte, _ int64) (int, error) { return io.ReadFull(p.in, b) }

func (p packInStream) block(h packed.Header, _ int64) (*packed.Block, error) {
	block := packed.NewBlock(h, func(body []byte) error {
		_, err := io.ReadFull(p.in, body)
		return endsEarly(err)
	})
	if err := block.Open(); err != nil {
		return nil, err
	}
	return block, nil
}

func (packInStream) close() {}
