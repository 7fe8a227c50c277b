package columnar

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestHashesInHexArePackedThoughNoneRepeats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ids := newLeaf(Text, Single)
	for range 10000 {
		ids.Text(fmt.Appendf(nil, "%016x%016x", random.Uint64(), random.Uint64()))
	}
	e, err := newEncoder(0)
	if err != nil {
		t.Fatal(err)
	}
	var c chunk
	if err := e.encode(&c, &ids); err != nil {
		t.Fatal(err)
	}
	hex := len(ids.values) - lengthSize*len(ids.definitions)
	if most := hex * 2 / 3; len(c.pages) > most {
		t.Errorf("%d bytes of hex take %d, want at most %d", hex, len(c.pages), most)
	}
}
