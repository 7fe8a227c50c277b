package split

import (
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
)

// Games gather in memory, and a file is open only while they are added to it.
const (
	mostForOne = 4 << 20
	mostForAll = 32 << 20
)

// writer takes games in input order.
type writer struct {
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

func newWriter(folder *output.Folder, rule *Rule) *writer {
	return &writer{
		rule: rule, folder: folder, names: names{}, byLabel: map[string]*file{},
		encoder: output.Encoder{Codec: output.CodecOf(rule.Suffix), Level: rule.Level},
	}
}

func (w *writer) add(label, game []byte) error {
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
		return w.flushAll()
	case len(f.text) >= mostForOne:
		return w.flush(f)
	}
	return nil
}

func (w *writer) fileFor(label []byte, size int64) (*file, error) {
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

// flushAll writes all that waits. It must be called at the end.
func (w *writer) flushAll() error {
	for _, f := range w.waiting {
		f.listed = false
		if err := w.flush(f); err != nil {
			return err
		}
	}
	w.waiting = w.waiting[:0]
	return nil
}

func (w *writer) flush(f *file) (err error) {
	if len(f.text) == 0 {
		return nil
	}
	if w.packed, err = w.encoder.AppendWhole(w.packed[:0], f.text); err != nil {
		return err
	}
	w.pending, f.text = w.pending-len(f.text), nil
	return w.folder.Append(f.name, w.packed)
}
