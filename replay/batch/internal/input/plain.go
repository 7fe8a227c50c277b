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
}

func (p *plainFile) next(_ context.Context, buffer []byte) (Block, error) {
	offset := p.from
	block := Block{Size: int(min(int64(len(buffer)), p.to-offset))}
	p.from += int64(block.Size)
	if p.from == p.to {
		block.State = pgn.Ended // this block takes over the source's hold on the file
	} else {
		p.file.hold()
	}
	text := buffer[:block.Size]
	block.Fill = func() error {
		defer p.file.release()
		_, err := p.file.ReadAt(text, offset)
		if errors.Is(err, io.EOF) {
			err = errShrank
		}
		return named(p.file.Name(), err)
	}
	return block, nil
}
