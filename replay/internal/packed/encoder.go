package packed

// blockBytes is the size of records at which a block ends, if it has fewer than [MostGames].
const blockBytes = 4 << 20

// Run is the records of a block that is being filled.
type Run struct {
	Records []byte
	Games   int
}

// isFull goes by the records alone, so a pack is the same however its games were divided among goroutines.
func (r *Run) isFull() bool { return r.Games == MostGames || len(r.Records) >= blockBytes }

// Take adds as many of some records as fit, and returns the rest.
func (r *Run) Take(records []byte) (rest []byte) {
	for len(records) > 0 && !r.isFull() {
		size := recordSize(records)
		r.Records = append(r.Records, records[:size]...)
		r.Games++
		records = records[size:]
	}
	return records
}

// Reset empties the run, and keeps its memory.
func (r *Run) Reset() { r.Records, r.Games = r.Records[:0], 0 }

// Encoder makes blocks, for one goroutine at a time. The zero Encoder is ready for use.
type Encoder struct {
	streams        streamWriter
	tags           tagWriter
	pieces, checks []byte
	sorted         sortedWriter
	others         listWriter
	notes          [noteLists]listWriter
}

// AppendBlock appends a block with its header.
func (e *Encoder) AppendBlock(dst []byte, run *Run, at Place) ([]byte, error) {
	if err := e.reset(run.Games); err != nil {
		return dst, err
	}
	var rec record
	for game, r := 0, (reader{rest: run.Records}); game < run.Games; game++ {
		rec.parse(&r)
		e.add(game, &rec)
	}
	e.writeStreams()
	start := len(dst)
	dst = e.streams.appendBody(append(dst, make([]byte, HeaderSize)...))
	Seal(dst[start:], at, run.Games)
	return dst, nil
}

func (e *Encoder) reset(games int) error {
	e.tags.reset(games)
	e.pieces, e.checks = e.pieces[:0], e.checks[:0]
	e.sorted.reset()
	e.others.reset()
	for i := range e.notes {
		e.notes[i].reset()
	}
	return e.streams.reset()
}

func (e *Encoder) add(game int, rec *record) {
	e.tags.add(rec.tags)
	e.pieces = append(e.pieces, rec.pieces)
	e.checks = append(e.checks, rec.checks)
	if len(rec.other) == 0 {
		e.sorted.add(game, rec.usual)
	}
	e.others.add(rec.other)
	for i := range e.notes {
		e.notes[i].add(rec.notes[i])
	}
}

// writeStreams has the order of [Block.claimStreams].
func (e *Encoder) writeStreams() {
	e.tags.writeTo(&e.streams)
	e.streams.add(e.pieces)
	e.streams.add(e.checks)
	e.sorted.writeTo(&e.streams)
	e.others.writeTo(&e.streams)
	for i := range e.notes {
		e.notes[i].writeTo(&e.streams)
	}
}
