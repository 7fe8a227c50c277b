package source

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/charmap"

	"github.com/pgntool/pgntool/replay/internal/charset"
	"github.com/pgntool/pgntool/replay/internal/input"
)

// afterLine makes a line a game of its own to the decoder, which knows only PGN.
const afterLine = "\n*\n"

// listCharset learns the character set of a list from its first lines that are not UTF-8.
type listCharset struct {
	decoder charset.Decoder
	// seen is how many of the file's bytes have been looked at.
	seen int64
	// isNeeded is set once a line was not UTF-8.
	isNeeded bool
}

// readHead is for a shard.
func (c *listCharset) readHead(file *input.Origin) error {
	return withHead(file, func(head io.Reader) error {
		text, err := io.ReadAll(io.LimitReader(head, charset.HeadBytes))
		c.see(text, 0, true)
		return err
	})
}

// see takes whole lines that start at an offset in the file, and returns how many of their bytes
// need not wait for the set. The rest must be given again, with the lines that follow.
func (c *listCharset) see(lines []byte, offset int64, isLast bool) (ready int) {
	if c.decoder.KnowsSet() {
		return len(lines)
	}
	fresh := lines[c.seen-offset : min(int64(len(lines)), charset.HeadBytes-offset)]
	c.seen += int64(len(fresh))
	if !c.isNeeded {
		ready = len(lines)
	}
	if !isUTF8(fresh) {
		ready = min(ready, c.sample(fresh))
	}
	if isLast || c.seen == charset.HeadBytes {
		c.decoder.Decode(nil, 0, true)
	}
	if c.decoder.KnowsSet() {
		return len(lines)
	}
	return ready
}

// sample shows the decoder those of some lines that are not UTF-8, and returns where the first one starts.
func (c *listCharset) sample(lines []byte) (first int) {
	first = len(lines)
	for rest := lines; len(rest) > 0 && !c.decoder.KnowsSet(); {
		start := len(lines) - len(rest)
		var line []byte
		line, rest = input.CutLine(rest)
		if !isUTF8(line) {
			first, c.isNeeded = min(first, start), true
			c.decoder.Decode(append(bytes.Clone(line), afterLine...), 0, false)
		}
	}
	return first
}

// forBlock is a decoder that shares no memory with the list's. It knows the set if any line so far can need that.
func (c *listCharset) forBlock() charset.Decoder {
	if !c.decoder.KnowsSet() {
		return charset.Decoder{}
	}
	decoder := c.decoder
	decoder.Restart()
	return decoder
}

// anySet spares the detection where it matters only whether a text has to be decoded.
var anySet = charset.Named(charmap.Windows1252)

func isUTF8(text []byte) bool {
	_, changes := charset.DecodeAll(text, anySet)
	return len(changes) == 0
}
