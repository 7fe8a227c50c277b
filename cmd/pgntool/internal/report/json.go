package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"iter"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
)

func writeJSON(out *bufio.Writer, r Report, _ Options) error {
	for _, source := range r.Head().Sources {
		if err := source.takeFingerprints(); err != nil {
			return err
		}
	}
	j := &JSONWriter{out: out}
	j.encoder = console.NewJSONEncoder(&j.text)
	r.WriteJSON(j)
	j.write("\n}\n")
	return nil
}

// JSONWriter writes a report as a head, and then lists with each entry on a line, so that a large one needs no second copy in memory.
type JSONWriter struct {
	out     *bufio.Writer
	encoder *json.Encoder
	text    bytes.Buffer
}

func (j *JSONWriter) write(text string) { _, _ = j.out.WriteString(text) }

// Encode returns text that lasts until the next call.
func (j *JSONWriter) Encode(value any) []byte {
	j.text.Reset()
	_ = j.encoder.Encode(value) // reports hold only text and whole numbers, which cannot fail
	return bytes.TrimSuffix(j.text.Bytes(), []byte("\n"))
}

// WriteHead writes the fields that come before the lists, those of the [Header] first.
func (j *JSONWriter) WriteHead(head any) {
	j.encoder.SetIndent("", "  ")
	_, _ = j.out.Write(bytes.TrimSuffix(j.Encode(head), []byte("\n}")))
	j.encoder.SetIndent("", "")
}

// WriteList writes a field that is a list.
func WriteList[Entry any](j *JSONWriter, name string, entries iter.Seq[Entry], encode func(Entry) []byte) {
	j.write(",\n  \"" + name + "\": [")
	before := "\n    "
	for entry := range entries {
		j.write(before)
		_, _ = j.out.Write(encode(entry))
		before = ",\n    "
	}
	j.write("\n  ]")
}

// AppendText appends what Encode would give, but faster.
func (j *JSONWriter) AppendText(dst []byte, text string) []byte {
	for i := range len(text) {
		if !standsAsItIs[text[i]] {
			return append(dst, j.Encode(text)...)
		}
	}
	return append(append(append(dst, '"'), text...), '"')
}

// standsAsItIs has the bytes that never need an escape in JSON.
var standsAsItIs = func() (table [256]bool) {
	for c := ' '; c <= '~'; c++ {
		table[c] = c != '"' && c != '\\'
	}
	return table
}()
