package input

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/packed"
)

// PackedGames is some games of one block. Whoever takes it must release the block.
type PackedGames struct {
	Block    *packed.Block
	From, To int
	// Offset is where the block starts in its file.
	Offset int64
}

// PackError is a fault of the block at an offset.
type PackError struct {
	Offset int64
	Cause  error
}

func (e *PackError) Unwrap() error { return e.Cause }

func (e *PackError) Error() string {
	if errors.Is(e.Cause, io.ErrUnexpectedEOF) {
		return fmt.Sprintf("the pack is truncated in the block at byte %d, as a partial download is; --allow-truncated uses its whole blocks", e.Offset)
	}
	if _, isLater := errors.AsType[packed.VersionError](e.Cause); isLater {
		return fmt.Sprintf("the block at byte %d cannot be read: %v", e.Offset, e.Cause)
	}
	return fmt.Sprintf("the pack is damaged in the block at byte %d: %v", e.Offset, e.Cause)
}

// A block has far more games than a stretch of text, so it may be handed out in several parts.
const (
	// wholeBlock is the size of the stretch that stands for all of a block.
	wholeBlock = 256 << 10
	// smallPart is for games that are held, and for those at the start, when nobody knows yet how much output they make.
	smallPart = wholeBlock / 32
)

// packReader finds the blocks of a pack, and checks that none is missing.
type packReader struct {
	feed *Feed
	name string
	body packBody
	// offset is that of the next header. Only the blocks that start from one offset up to another are read.
	offset, from, to int64
	expected         uint32
	// mayEnd is set after a block that ends a pack, or that is another shard's.
	mayEnd bool
	// rest is what is left of the current block.
	rest PackedGames
}

// packBody is where the bytes of a pack come from.
type packBody interface {
	// header reads as [io.ReadFull] does.
	header(b []byte, offset int64) (int, error)
	// block is that of the last header. Its body starts at an offset.
	block(h packed.Header, offset int64) (*packed.Block, error)
	close()
}

func (f *Feed) startPack(source *Origin, body packBody, from, to int64) *Origin {
	source.Form = Packed
	source.stretches = &packReader{feed: f, name: source.Name, body: body, from: from, to: to}
	return source
}

func (p *packReader) next(_ context.Context, buffer []byte) (Stretch, error) {
	if p.rest.Block == nil {
		if err := p.nextBlock(); err != nil || p.rest.Block == nil {
			p.body.close()
			return Stretch{State: pgn.Ended}, err
		}
	}
	size := len(buffer)
	if p.feed.packedParts++; p.feed.HoldsGames || p.feed.packedParts <= p.feed.Jobs {
		size = min(size, smallPart)
	}
	part, games := p.rest, p.rest.Block.Games
	part.To = min(part.To, part.From+max(1, int(int64(size)*int64(games)/wholeBlock)))
	if p.rest.From = part.To; part.To < games {
		part.Block.Hold()
	} else {
		p.rest.Block = nil
	}
	fill := func() error { return named(p.name, part.Blame(part.Block.Open())) }
	return Stretch{Size: min(size, wholeBlock*(part.To-part.From)/max(games, 1)), Packed: part, Fill: fill}, nil
}

// Blame gives an error its place, unless it is the system's.
func (g PackedGames) Blame(err error) error {
	if _, fromSystem := errors.AsType[systemError](err); err == nil || fromSystem {
		return err
	}
	return &PackError{g.Offset, err}
}

// nextBlock finds none at the end.
func (p *packReader) nextBlock() error {
	for p.rest.Block == nil && (p.offset < p.to || !p.mayEnd) {
		p.rest.Offset = p.offset
		h, err := p.nextHeader()
		if errors.Is(err, io.EOF) && p.mayEnd || p.rest.Offset >= p.to && !errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return p.rest.Blame(endsEarly(err))
		}
		p.mayEnd = h.IsLast || p.rest.Offset < p.from
		if p.rest.Offset < p.from {
			continue
		}
		p.rest.From, p.rest.To = 0, h.Games
		if p.rest.Block, err = p.body.block(h, p.rest.Offset+packed.HeaderSize); err != nil {
			return p.rest.Blame(err)
		}
	}
	return nil
}

func (p *packReader) nextHeader() (packed.Header, error) {
	var b [packed.HeaderSize]byte
	n, err := p.body.header(b[:], p.offset)
	isStrayBytes := errors.Is(err, io.ErrUnexpectedEOF) && n > 0 && !packed.IsStart(b[:n]) // which is damage, and no early end
	if err != nil && !isStrayBytes {
		return packed.Header{}, err
	}
	h, err := packed.ParseHeader(&b)
	if err == nil && h.Number != p.expected {
		err = fmt.Errorf("some blocks are missing, since it has the number %d in place of %d", h.Number, p.expected)
	}
	p.offset += int64(packed.HeaderSize + h.Size)
	p.expected = h.Next()
	return h, err
}
