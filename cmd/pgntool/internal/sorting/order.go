package sorting

import (
	"encoding/binary"
	"math"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// Order is the keys to sort by, the most important first.
type Order []query.SortKey

// KeyMaker makes keys whose bytes compare as their rows do. It belongs to one goroutine.
type KeyMaker struct {
	terms  []term
	text   []byte
	ranker field.Ranker
}

type term struct {
	*field.Field
	isDescending bool
}

// NewKeyMaker compiles the order for one goroutine.
func (o Order) NewKeyMaker() *KeyMaker {
	k := &KeyMaker{}
	for _, key := range o {
		k.terms = append(k.terms, term{key.Compile(), key.IsDescending})
	}
	return k
}

// Each value starts with one of these, so that missing values come last in both directions.
const (
	present byte = iota
	missing
)

// Append appends the key of a row's game.
func (k *KeyMaker) Append(dst []byte, row *field.Row) []byte {
	for _, t := range k.terms {
		start := len(dst)
		key, known := k.appendValue(append(dst, present), t.Field, row)
		if !known {
			dst = append(key[:start], missing)
			continue
		}
		for i := start + 1; i < len(key) && t.isDescending; i++ {
			key[i] = ^key[i]
		}
		dst = key
	}
	return dst
}

func (k *KeyMaker) appendValue(dst []byte, f *field.Field, row *field.Row) (_ []byte, known bool) {
	switch {
	case f.Period != nil:
		period := f.Period(row)
		return appendPeriod(dst, period), period != field.Period{}
	case f.Choice != nil:
		choice := f.Choice(row)
		return binary.BigEndian.AppendUint16(dst, uint16(choice)), choice >= 0
	case f.Number != nil:
		number := f.Number(row)
		return binary.BigEndian.AppendUint64(dst, Rank(number)), !math.IsNaN(number)
	}
	if f.Type == field.Boolean {
		return f.AppendLabel(dst, row), true
	}
	k.text, _ = f.Append(k.text[:0], row)
	return k.ranker.AppendKey(dst, k.text, f.TextOrder())
}

// appendPeriod puts a date with unknown parts after the known dates that it could be.
func appendPeriod(dst []byte, p field.Period) []byte {
	const oneDay, bitsOfLength = 1_00_00_00, 12
	return binary.BigEndian.AppendUint64(dst, uint64(p.Last<<bitsOfLength|(p.Last-p.First)/oneDay))
}
