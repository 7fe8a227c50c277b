package sorting

import "encoding/binary"

// record is the sizes of a key and of a value, and then the two. It is the same in memory and on disk.
type record []byte

const headerSize = 8

func recordSize(key, value []byte) int { return headerSize + len(key) + len(value) }

func appendRecord(dst, key, value []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(dst, uint32(len(key)))
	dst = binary.LittleEndian.AppendUint32(dst, uint32(len(value)))
	return append(append(dst, key...), value...)
}

// recordAt is the record that data starts with.
func recordAt(data []byte) record { return data[:record(data).size()] }

// size needs only the header.
func (r record) size() int { return r.keyEnd() + int(binary.LittleEndian.Uint32(r[4:])) }

func (r record) keyEnd() int { return headerSize + int(binary.LittleEndian.Uint32(r)) }

func (r record) key() []byte { return r[headerSize:r.keyEnd()] }

func (r record) value() []byte { return r[r.keyEnd():] }
