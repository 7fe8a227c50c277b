package textfile

import (
	"bytes"
	"io"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
)

func TestWhatWasWrittenCompressedIsRead(t *testing.T) {
	for _, codec := range []output.Codec{output.Plain, output.Gzip, output.Zstd, output.Bzip2, output.Xz} {
		piece, err := (&output.Encoder{Codec: codec}).AppendWhole(nil, []byte("text "))
		if err != nil {
			t.Fatal(err)
		}
		var got []byte
		readAll := func(text io.Reader) (err error) {
			got, err = io.ReadAll(text)
			return err
		}
		twice := bytes.Repeat(piece, 2)
		err = readText(bytes.NewReader(twice), readAll)
		if err != nil || string(got) != "text text " {
			t.Errorf("codec %d gives %q and %v", codec, got, err)
		}
		err = readText(bytes.NewReader(twice[:len(twice)-2]), readAll)
		if err == nil && codec != output.Plain {
			t.Errorf("codec %d: a cut file passes for whole", codec)
		}
	}
}
