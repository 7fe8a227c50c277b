package pack

import (
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/internal/packed"
)

// Recorder does the part of packing that needs no other game, so each of many goroutines can have one. It makes a
// record of each game. Records may be joined and reordered, but not stored. The zero Recorder is ready for use.
type Recorder struct{ recorder packed.Recorder }

// Append appends a game's record.
func (r *Recorder) Append(records []byte, g *replay.Game) ([]byte, error) {
	if fault := g.Fault(); fault != nil {
		return records, fault
	}
	return r.recorder.Append(records, &g.Game)
}

// Encoder serves a program that writes many packs at once, where a [Writer] for each would take too much memory.
// The zero Encoder is ready for use.
type Encoder struct {
	encoder packed.Encoder
	run     packed.Run
}

// Progress is how far a pack has been written. The zero Progress is its start.
type Progress struct{ blocks uint32 }

// Append appends the next blocks of a pack. The last call for each must say so, even if it has no records.
func (e *Encoder) Append(dst, records []byte, pack *Progress, isLast bool) (_ []byte, err error) {
	for more := true; more && err == nil; more = len(records) > 0 {
		e.run.Reset()
		records = e.run.Take(records)
		dst, err = e.encoder.AppendBlock(dst, &e.run, packed.Place{Number: pack.blocks, IsLast: isLast && len(records) == 0})
		pack.blocks++
	}
	return dst, err
}
