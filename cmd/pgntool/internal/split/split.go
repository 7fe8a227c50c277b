// Package split deals cleaned games out to many files.
package split

import (
	"encoding/binary"
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/label"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay"
)

// Rule says where a file ends. One of Games, Bytes and Label is set.
type Rule struct {
	Games, Bytes int64
	Label        label.Func
	Suffix       string
	Level        int
}

// AppendRecord appends what a Writer takes: a game's label and its text, each after its length.
func (r *Rule) AppendRecord(dst []byte, g *replay.Game, appendGame func([]byte, *replay.Game) []byte) []byte {
	for _, appendPart := range []func([]byte, *replay.Game) []byte{r.Label, appendGame} {
		start := len(dst) + 4
		if dst = append(dst, "size"...); appendPart != nil {
			dst = appendPart(dst, g)
		}
		binary.LittleEndian.PutUint32(dst[start-4:], uint32(len(dst)-start))
	}
	return dst
}

// Games gather in memory, and a file is open only while they are added to it.
const (
	mostForOne = 4 << 20
	mostForAll = 32 << 20
)

// Writer takes whole records in input order.
type Writer struct {
	rule    *Rule
	folder  *output.Folder
	encoder output.Encoder
	names   names
	byLabel map[string]*file
	current *file // when files are cut by size
	count   int
	waiting []*file
	pending int
	packed  []byte
}

type file struct {
	name         string
	text         []byte
	games, bytes int64
	listed       bool
}

// NewWriter writes into a folder.
func NewWriter(folder *output.Folder, rule *Rule) *Writer {
	return &Writer{
		rule: rule, folder: folder, names: names{}, byLabel: map[string]*file{},
		encoder: output.Encoder{Codec: output.CodecOf(rule.Suffix), Level: rule.Level},
	}
}

// Files is how many files have been started.
func (w *Writer) Files() int { return w.count }

func (w *Writer) Write(records []byte) (int, error) {
	rest := records
	next := func() (part []byte) {
		size := binary.LittleEndian.Uint32(rest)
		part, rest = rest[4:][:size], rest[4:][size:]
		return part
	}
	for len(rest) > 0 {
		if err := w.add(next(), next()); err != nil {
			return 0, err
		}
	}
	return len(records), nil
}

func (w *Writer) add(label, game []byte) error {
	f, err := w.fileFor(label, int64(len(game)))
	if err != nil {
		return err
	}
	if !f.listed {
		f.listed, w.waiting = true, append(w.waiting, f)
	}
	f.text, f.games, f.bytes = append(f.text, game...), f.games+1, f.bytes+int64(len(game))
	switch w.pending += len(game); {
	case w.pending >= mostForAll:
		return w.Flush()
	case len(f.text) >= mostForOne:
		return w.flush(f)
	}
	return nil
}

func (w *Writer) fileFor(label []byte, size int64) (*file, error) {
	f, stem := w.current, ""
	switch {
	case w.rule.Label != nil:
		if f = w.byLabel[string(label)]; f != nil {
			return f, nil
		}
		stem = w.names.claim(string(label))
	case f != nil && (f.games < w.rule.Games || f.bytes+size <= w.rule.Bytes):
		return f, nil
	default:
		stem = fmt.Sprintf("%06d", w.count+1)
	}
	f = &file{name: stem + w.rule.Suffix}
	w.current, w.byLabel[string(label)] = f, f
	w.count++
	return f, w.folder.Add(f.name)
}

// Flush writes all that waits. It must be called at the end.
func (w *Writer) Flush() error {
	for _, f := range w.waiting {
		f.listed = false
		if err := w.flush(f); err != nil {
			return err
		}
	}
	w.waiting = w.waiting[:0]
	return nil
}

func (w *Writer) flush(f *file) (err error) {
	if len(f.text) == 0 {
		return nil
	}
	if w.packed, err = w.encoder.AppendWhole(w.packed[:0], f.text); err != nil {
		return err
	}
	w.pending, f.text = w.pending-len(f.text), nil
	return w.folder.Append(f.name, w.packed)
}
