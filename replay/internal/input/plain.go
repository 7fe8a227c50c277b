package input

import (
	"context"
	"errors"
	"io"

	"github.com/pgntool/pgntool/pgn"
)

var errShrank = errors.New("the file became shorter while it was read")

// plainFile only hands out offsets. The workers do the reading, side by side.
type plainFile struct {
	file     counted
	from, to int64
	users    *lease
}

// mostPlainFiles bounds the files that are open for the workers, however many of those there are.
const mostPlainFiles = 8

// leaseFile closes a file after its last user. It may wait until a worker has read the last block of an earlier one.
func (f *Feed) leaseFile(ctx context.Context, file counted) (*lease, error) {
	select {
	case f.plainFiles <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return newLease(func() {
		file.release()
		<-f.plainFiles
	}), nil
}

// startPlain gives a source a range of a file.
func (f *Feed) startPlain(ctx context.Context, source *Origin, file counted, from, to int64) error {
	users, err := f.leaseFile(ctx, file)
	source.stretches = &plainFile{file, from, to, users}
	return err
}

func (p *plainFile) next(_ context.Context, buffer []byte) (Stretch, error) {
	offset := p.from
	block := Stretch{Size: int(min(int64(len(buffer)), p.to-offset))}
	p.from += int64(block.Size)
	if p.from == p.to {
		block.State = pgn.Ended // this block takes over the source's hold on the file
	} else {
		p.users.hold()
	}
	text := buffer[:block.Size]
	block.Fill = func() error {
		defer p.users.release()
		_, err := p.file.ReadAt(text, offset)
		if errors.Is(err, io.EOF) {
			err = errShrank
		}
		return named(p.file.Name(), err)
	}
	return block, nil
}
