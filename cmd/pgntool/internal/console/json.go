package console

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
)

// NewJSONEncoder writes each value on a line that is safe to show in a terminal.
func NewJSONEncoder(to io.Writer) *json.Encoder {
	encoder := json.NewEncoder(jsonEscaper{to})
	encoder.SetEscapeHTML(false)
	return encoder
}

// jsonEscaper escapes the characters that command a terminal and that JSON allows as they are.
// An encoder writes whole values, so no character is cut in two.
type jsonEscaper struct{ to io.Writer }

func (e jsonEscaper) Write(value []byte) (int, error) {
	isRaw := func(r rune) bool { return r > ' ' && commandsTerminal(r) }
	if !bytes.ContainsFunc(value, isRaw) {
		return e.to.Write(value)
	}
	var safe bytes.Buffer
	for _, r := range string(value) {
		if isRaw(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	if _, err := safe.WriteTo(e.to); err != nil {
		return 0, err
	}
	return len(value), nil
}
