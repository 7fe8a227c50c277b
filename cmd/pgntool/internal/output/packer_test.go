package output

import (
	"bytes"
	"compress/bzip2"
	"fmt"
	"io"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

func TestPiecesJoinToOneText(t *testing.T) {
	long := fmt.Appendf(nil, "1. e4 {%s} *\n", bytes.Repeat(bytes.Repeat([]byte("z"), 250), pieceSize/250+1))
	for _, text := range [][]byte{nil, []byte("1. e4 *\n"), long} {
		for _, codec := range []Codec{Bzip2, Xz} {
			var packed bytes.Buffer
			packer := NewPacker(&packed, codec, 0, 2)
			if _, err := packer.Write(text); err != nil {
				t.Fatal(err)
			}
			err := packer.Close()
			unpacker := bzip2.NewReader(&packed)
			if codec == Xz && err == nil {
				unpacker, err = xz.NewReader(&packed)
			}
			if err != nil {
				t.Fatal(err)
			}
			if got, err := io.ReadAll(unpacker); err != nil || !bytes.Equal(got, text) {
				t.Errorf("codec %d gives back %d bytes of %d: %v", codec, len(got), len(text), err)
			}
		}
	}
}

func TestHighestZstdLevelsShareOneEncoder(t *testing.T) {
	for level := 10; level <= 22; level++ {
		if got := ZstdLevel(level); got != zstd.SpeedBestCompression {
			t.Errorf("level %d is %v", level, got)
		}
	}
}
