package translate

import (
	"bytes"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
)

// passages is a block's output, with the kind and end of each stretch of it.
type passages struct {
	text job.Text
	ends []passageEnd
}

type passageEnd struct {
	kind   passageKind
	offset int
}

type passageKind uint8

const (
	gap passageKind = iota
	game
	omission  // a game that is left out; it has no text
	fileStart // it has no text either
)

func (p *passages) end(kind passageKind) { p.ends = append(p.ends, passageEnd{kind, len(p.text)}) }

// joiner writes passages in order. A game that is left out takes the white space
// after it along, and a file never goes on in the last line of the one before.
type joiner struct {
	out           io.Writer
	text          job.Text
	afterOmission bool
	last          byte // of the output
}

func (j *joiner) write(p *passages) error {
	start := 0
	for _, end := range p.ends {
		j.add(end.kind, p.text[start:end.offset])
		start = end.offset
	}
	p.text.Reset()
	p.ends = p.ends[:0]
	return j.text.Drain(j.out)
}

func (j *joiner) add(kind passageKind, text []byte) {
	switch {
	case kind == gap && j.afterOmission:
		text = bytes.TrimLeft(text, " \t\r\n")
	case kind == fileStart && j.last != 0 && j.last != '\n' && j.last != '\r':
		text = []byte("\n\n")
	}
	if kind != gap || len(text) > 0 {
		j.afterOmission = kind == omission
	}
	if len(text) > 0 {
		j.text = append(j.text, text...)
		j.last = text[len(text)-1]
	}
}
