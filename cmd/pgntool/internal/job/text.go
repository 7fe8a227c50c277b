package job

import "io"

// Text is a batch of bytes to write.
type Text []byte

// Drain writes the text, if there is any, and empties it.
func (t *Text) Drain(w io.Writer) (err error) {
	if len(*t) > 0 {
		_, err = w.Write(*t)
	}
	t.Reset()
	return err
}

// Reset empties the text, and lets go of a buffer that a huge game has grown.
func (t *Text) Reset() {
	const roomy = 24 << 20
	if cap(*t) > roomy {
		*t = nil
	}
	*t = (*t)[:0]
}
