package split

import (
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/pack"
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
	begun   *file // has the first pieces of a game, and gets the rest
	count   int
	waiting []*file
	pending int
	encoded []byte
	// packer, unless nil, makes blocks of the records that the files are given.
	packer *pack.Encoder
	blocks []byte
}

type file struct {
	name         string
	text         []byte
	games, bytes int64
	listed       bool
	progress     pack.Progress
}

func newWriter(folder *output.Folder, rule *Rule) *writer {
	return &writer{
		rule: rule, folder: folder, names: names{}, byLabel: map[string]*file{},
		encoder: output.Encoder{Codec: output.CodecOf(rule.Suffix), Level: rule.Level},
	}
}

// add takes a game, or the next piece of one.
func (w *writer) add(label, text []byte, endsGame bool) (err error) {
	f := w.begun
	if f == nil {
		size := int64(len(text))
		if !endsGame {
			size = w.rule.Bytes + 1 // not known yet, so it may fit in no file that has games
		}
		f, err = w.fileFor(label, size)
		if err != nil {
			return err
		}
		f.games++
	}
	w.begun = f
	if endsGame {
		w.begun = nil
	}
	if !f.listed {
		f.listed = true
		w.waiting = append(w.waiting, f)
	}
	f.text = append(f.text, text...)
	f.bytes += int64(len(text))
	w.pending += len(text)
	switch {
	case w.pending >= mostForAll:
		return w.flushAll()
	case len(f.text) >= mostForOne:
		return w.flush(f)
	}
	return nil
}

func (w *writer) fileFor(label []byte, size int64) (*file, error) {
	var stem string
	switch {
	case w.rule.Key != nil:
		if known := w.byLabel[string(label)]; known != nil {
			return known, nil
		}
		stem = w.names.claim(string(label))
	case w.current != nil && (w.current.games < w.rule.Games || w.current.bytes+size <= w.rule.Bytes):
		return w.current, nil
	default:
		if err := w.finish(w.current); err != nil {
			return nil, err
		}
		stem = fmt.Sprintf("%06d", w.count+1)
	}
	f := &file{name: stem + w.rule.Suffix}
	w.current = f
	w.byLabel[string(label)] = f
	w.count++
	return f, w.folder.Add(f.name)
}

// close must be called at the end.
func (w *writer) close() error {
	for _, f := range w.byLabel {
		if err := w.finish(f); err != nil {
			return err
		}
	}
	return nil
}

// finish writes the rest of a file, which may be nil.
func (w *writer) finish(f *file) error {
	if f == nil {
		return nil
	}
	return w.write(f, true)
}

// flushAll writes all that waits.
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

func (w *writer) flush(f *file) error { return w.write(f, false) }

func (w *writer) write(f *file, isLast bool) (err error) {
	content := f.text
	if w.packer != nil && (len(content) > 0 || isLast) {
		if w.blocks, err = w.packer.Append(w.blocks[:0], content, &f.progress, isLast); err != nil {
			return err
		}
		content = w.blocks
	}
	if len(content) == 0 {
		return nil
	}
	if w.encoded, err = w.encoder.AppendWhole(w.encoded[:0], content); err != nil {
		return err
	}
	w.pending -= len(f.text)
	f.text = nil
	return w.folder.Append(f.name, w.encoded)
}
