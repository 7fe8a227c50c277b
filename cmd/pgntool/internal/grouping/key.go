package grouping

import "encoding/binary"

// Key is a tuple of texts and nulls. Two keys have the same bytes only if each of their values is the same.
type Key []byte

// With appends a value to the key.
func (k Key) With(text []byte, known bool) Key {
	if !known {
		return append(k, 0)
	}
	return append(binary.AppendUvarint(k, uint64(len(text))+1), text...)
}

// Cut takes the first value off a key.
func (k Key) Cut() (text []byte, known bool, rest Key) {
	length, start := binary.Uvarint(k)
	end := start + max(int(length)-1, 0)
	return k[start:end], length > 0, k[end:]
}
