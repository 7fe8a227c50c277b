package sevenzip

import (
	"bytes"
	"slices"
	"testing"
)

var stored = []byte{1, 1, 0} // one coder, whose id is 0

// FuzzDirectory requires that every file has a part, and that the blocks are written as they were read.
func FuzzDirectory(f *testing.F) {
	f.Add(directoryOf([]block{
		{coders: stored, compressedSizes: []uint64{7}, coderSizes: []uint64{7}, parts: []part{{size: 3}, {size: 4}}},
		{coders: stored, compressedSizes: []uint64{2}, coderSizes: []uint64{2}, parts: []part{{size: 2}}},
	}))
	f.Fuzz(func(t *testing.T, directory []byte) {
		p := &parser{data: directory}
		blocks, files := p.directory()
		if p.err != nil || len(blocks) == 0 {
			return
		}
		hasNoPart := func(f File) bool { return !f.isEmpty && f.index >= len(blocks[f.block].parts) }
		if slices.ContainsFunc(files, hasNoPart) {
			t.Fatalf("the files %v are not in %v", files, blocks)
		}
		written := directoryOf(blocks)
		again := &parser{data: written}
		if same, _ := again.directory(); again.err != nil || !bytes.Equal(directoryOf(same), written) {
			t.Fatalf("%v is read back as %v: %v", blocks, same, again.err)
		}
	})
}
