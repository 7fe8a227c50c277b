package packed

// A list is some strings of bytes in two streams: their sizes, and then all of them end to end.

type listWriter struct{ sizes, data []byte }

func (w *listWriter) reset() { w.sizes, w.data = w.sizes[:0], w.data[:0] }

func (w *listWriter) add(entry []byte) {
	w.sizes = appendNumber(w.sizes, len(entry))
	w.data = append(w.data, entry...)
}

func (w *listWriter) writeTo(streams *streamWriter) {
	if len(w.data) == 0 {
		w.sizes = w.sizes[:0] // as for the notes of most collections
	}
	streams.add(w.sizes)
	streams.addText(w.data)
}

type list struct {
	sizeStream, dataStream *stream
	data                   []byte
	// ends starts with a 0.
	ends []uint32
}

func (l *list) claim(d *directory) { l.sizeStream, l.dataStream = d.claim(), d.claim() }

// isBlank reports whether every entry is empty. It needs no load.
func (l *list) isBlank() bool { return l.dataStream.size == 0 }

// load wants so many entries.
func (l *list) load(count int) error {
	l.ends = resized(l.ends, count+1)
	if l.isBlank() {
		l.data = []byte{} // which tells an empty tag from none
		clear(l.ends)
		return nil
	}
	sizes, err := l.sizeStream.unpack()
	if err != nil {
		return err
	}
	l.data, err = l.dataStream.unpack()
	if err != nil {
		return err
	}
	r, end := reader{rest: sizes}, int64(0)
	l.ends[0] = 0
	for i := range count {
		end += int64(r.number())
		l.ends[i+1] = uint32(end)
	}
	if r.isBroken || end != int64(len(l.data)) {
		return errMalformed
	}
	return nil
}

func (l *list) len() int { return len(l.ends) - 1 }

func (l *list) at(i int) []byte { return l.data[l.ends[i]:l.ends[i+1]:l.ends[i+1]] }

// An index list is numbers below 2¹⁶ in two streams, which are quick to compress: their low bytes, and their high ones.

type indexWriter struct{ low, high []byte }

func (w *indexWriter) reset() { w.low, w.high = w.low[:0], w.high[:0] }

func (w *indexWriter) add(index int) {
	w.low = append(w.low, byte(index))
	w.high = append(w.high, byte(index>>8))
}

func (w *indexWriter) writeTo(streams *streamWriter) {
	streams.add(w.low)
	streams.add(w.high)
}

type indexList struct {
	lowStream, highStream *stream
	low, high             []byte
}

func (l *indexList) claim(d *directory) { l.lowStream, l.highStream = d.claim(), d.claim() }

func (l *indexList) load(count int) (err error) {
	l.low, err = l.lowStream.unpackExactly(count)
	if err == nil {
		l.high, err = l.highStream.unpackExactly(count)
	}
	return err
}

func (l *indexList) at(i int) int { return int(l.low[i]) | int(l.high[i])<<8 }
