package packed

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/zeebo/xxh3"
)

// Magic starts every block.
const Magic = "\x89PGNB"

const (
	version = 1
	// HeaderSize is the bytes before a block's body.
	HeaderSize = 29
	// MostGames is how many a block may hold.
	MostGames = 8192
	// mostBytes bounds a block's body, as it is stored and as it is unpacked.
	mostBytes = 64 << 20
)

// The places in a header.
const (
	versionAt  = len(Magic)
	lastAt     = versionAt + 1
	gamesAt    = lastAt + 1
	numberAt   = gamesAt + 2
	sizeAt     = numberAt + 4
	checksumAt = sizeAt + 4
	ownCheckAt = checksumAt + 8
)

// Header is what stands before a block's body.
type Header struct {
	Place
	Games int
	// Size is that of the body.
	Size     int
	checksum uint64
}

// Place is where a block stands in its pack. It shows that none is missing.
type Place struct {
	// Number counts from 0.
	Number uint32
	IsLast bool
}

// Next is the number of the block that must follow. After a pack's last block, another pack may start.
func (p Place) Next() uint32 {
	if p.IsLast {
		return 0
	}
	return p.Number + 1
}

// IsStart reports whether some bytes start a pack, or are all that is left of one.
func IsStart(head []byte) bool {
	return len(head) > 0 && bytes.HasPrefix([]byte(Magic), head[:min(len(head), len(Magic))])
}

// VersionError says that a block is of a later version.
type VersionError uint8

func (v VersionError) Error() string {
	return fmt.Sprintf("it is of version %d, and this pgntool reads version %d; use a later release", uint8(v), version)
}

// ParseHeader checks all that can be checked without the body.
func ParseHeader(b *[HeaderSize]byte) (Header, error) {
	h := Header{
		Place:    Place{Number: binary.LittleEndian.Uint32(b[numberAt:]), IsLast: b[lastAt] == 1},
		Games:    int(binary.LittleEndian.Uint16(b[gamesAt:])),
		checksum: binary.LittleEndian.Uint64(b[checksumAt:]),
	}
	size := binary.LittleEndian.Uint32(b[sizeAt:])
	switch {
	case !IsStart(b[:]):
		return h, errors.New("no block starts here")
	case binary.LittleEndian.Uint32(b[ownCheckAt:]) != uint32(xxh3.Hash(b[:ownCheckAt])):
		return h, errors.New("its header fails its checksum")
	case b[versionAt] != version:
		return h, VersionError(b[versionAt])
	case h.Games > MostGames || size > mostBytes:
		return h, fmt.Errorf("it claims more than %d games or %d MiB", MostGames, mostBytes>>20)
	}
	h.Size = int(size)
	return h, nil
}

// Seal fills in the header of a block, which is its first bytes.
func Seal(block []byte, at Place, games int) {
	copy(block, Magic)
	block[versionAt] = version
	block[lastAt] = 0
	if at.IsLast {
		block[lastAt] = 1
	}
	binary.LittleEndian.PutUint16(block[gamesAt:], uint16(games))
	binary.LittleEndian.PutUint32(block[numberAt:], at.Number)
	binary.LittleEndian.PutUint32(block[sizeAt:], uint32(len(block)-HeaderSize))
	binary.LittleEndian.PutUint64(block[checksumAt:], xxh3.Hash(block[HeaderSize:]))
	binary.LittleEndian.PutUint32(block[ownCheckAt:], uint32(xxh3.Hash(block[:ownCheckAt])))
}
