package columnar

import (
	"bytes"
	"testing"
)

func TestBoundsCompareNumbersAndNotTheirBytes(t *testing.T) {
	plain := func(typ Type, numbers ...float64) []byte {
		l := newLeaf(typ, Single)
		for _, n := range numbers {
			l.Number(n)
		}
		return l.values
	}
	for typ, n := range map[Type][3]float64{Bool: {0, 1, 1}, Int32: {-256, -1, 256}, Double: {-2.5, -1, 0.5}, Timestamp: {-1, 255, 1 << 40}} {
		least, greatest := typ.bounds(plain(typ, n[1], n[2], n[0]))
		if !bytes.Equal(least, plain(typ, n[0])) || !bytes.Equal(greatest, plain(typ, n[2])) {
			t.Errorf("the bounds of %v are %x and %x", n, least, greatest)
		}
	}
}
