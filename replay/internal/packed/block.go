package packed

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/zeebo/xxh3"
)

// Block is one that is read. Several goroutines may take games from it at once.
type Block struct {
	Header
	users atomic.Int32
	fill  func(body []byte) error
	body  []byte

	opening        lazy
	directory      directory
	tags           tagTable
	pieces, checks byteColumn
	sorted         sortedLines
	others         gameList
	notes          [noteLists]gameList
	search         search
}

// idleBlocks keeps the memory of blocks, which is dearer to get anew than most jobs' work on it.
var idleBlocks = sync.Pool{New: func() any { return new(Block) }}

// NewBlock makes a block with one user. The first call of [Block.Open] has fill read its body.
func NewBlock(h Header, fill func(body []byte) error) *Block {
	b := idleBlocks.Get().(*Block)
	b.Header, b.fill, b.opening = h, fill, lazy{}
	b.users.Store(1)
	return b
}

// Hold adds a user.
func (b *Block) Hold() { b.users.Add(1) }

// Release takes a user away. After the last, no game of the block is valid.
func (b *Block) Release() {
	if b.users.Add(-1) == 0 {
		b.fill = nil
		idleBlocks.Put(b)
	}
}

var errChecksum = errors.New("it fails its checksum")

// Open must succeed before a game is read.
func (b *Block) Open() error {
	return b.opening.do(func() error {
		b.body = resized(b.body, b.Size)
		if err := b.fill(b.body); err != nil {
			return err
		}
		if xxh3.Hash(b.body) != b.checksum {
			return errChecksum
		}
		if err := b.directory.parse(b.body); err != nil {
			return err
		}
		return b.claimStreams()
	})
}

func (b *Block) claimStreams() error {
	d := &b.directory
	if err := b.tags.claim(d, b.Games); err != nil {
		return err
	}
	b.pieces = byteColumn{stream: d.claim(), games: b.Games}
	b.checks = byteColumn{stream: d.claim(), games: b.Games}
	if err := b.sorted.claim(d, b.Games); err != nil {
		return err
	}
	b.others.claim(d, b.Games)
	for i := range b.notes {
		b.notes[i].claim(d, b.Games)
	}
	b.search.lazy = lazy{}
	if len(d.rest) > 0 || b.notes[noteLists-1].dataStream == &missingStream {
		return errMalformed
	}
	return nil
}

// byteColumn has a byte for each game.
type byteColumn struct {
	lazy
	stream *stream
	games  int
	bytes  []byte
}

func (c *byteColumn) load() error {
	return c.do(func() (err error) {
		c.bytes, err = c.stream.unpackExactly(c.games)
		return err
	})
}

// gameList has an entry for each game.
type gameList struct {
	lazy
	list
	games int
}

func (l *gameList) claim(d *directory, games int) {
	l.lazy, l.games = lazy{}, games
	l.list.claim(d)
}

func (l *gameList) entry(game int) ([]byte, error) {
	if l.isBlank() {
		return nil, nil
	}
	if err := l.do(func() error { return l.load(l.games) }); err != nil {
		return nil, err
	}
	return l.at(game), nil
}
