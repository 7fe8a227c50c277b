package output

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/pgntool/pgntool/replay/batch"
)

var longText = fmt.Appendf(nil, "1. e4 {%s} *\n", bytes.Repeat([]byte("z"), pieceSize+250))

func compress(out io.Writer, text []byte, codec Codec, jobs int) error {
	compressor, err := newCompressor(out, codec, 0, jobs)
	if err != nil {
		return err
	}
	_, err = compressor.Write(text)
	return errors.Join(err, compressor.Close())
}

func compressed(t *testing.T, text []byte, codec Codec, jobs int) *bytes.Buffer {
	t.Helper()
	var packed bytes.Buffer
	if err := compress(&packed, text, codec, jobs); err != nil {
		t.Fatal(err)
	}
	return &packed
}

func TestPiecesJoinToOneText(t *testing.T) {
	for _, text := range [][]byte{nil, []byte("1. e4 *\n"), longText} {
		for _, codec := range []Codec{Gzip, Zstd, Bzip2, Xz} {
			packed := compressed(t, text, codec, 2)
			if packed.Len() == 0 {
				t.Errorf("codec %d writes no stream", codec)
			}
			var got bytes.Buffer
			err := batch.Decompress(batch.Input{Reader: packed}, func(unpacked io.Reader) error {
				_, err := got.ReadFrom(unpacked)
				return err
			})
			if err != nil || !bytes.Equal(got.Bytes(), text) {
				t.Errorf("codec %d gives back %d bytes of %d: %v", codec, got.Len(), len(text), err)
			}
		}
	}
}

func TestGzipIsOneMemberForAnyJobs(t *testing.T) {
	packed := compressed(t, longText, Gzip, 1)
	if !bytes.Equal(packed.Bytes(), compressed(t, longText, Gzip, 7).Bytes()) {
		t.Error("seven jobs give other bytes than one")
	}
	member, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	member.Multistream(false)
	if got, err := io.ReadAll(member); err != nil || !bytes.Equal(got, longText) || !member.ModTime.IsZero() {
		t.Errorf("the first member has %d bytes of %d, and the time %v: %v", len(got), len(longText), member.ModTime, err)
	}
}

var errFull = errors.New("no space left")

// smallDisk takes so many bytes.
type smallDisk int

func (d *smallDisk) Write(p []byte) (int, error) {
	*d -= smallDisk(len(p))
	if *d < 0 {
		return 0, errFull
	}
	return len(p), nil
}

func TestAFailedWriteIsReported(t *testing.T) {
	for _, codec := range []Codec{Gzip, Zstd} {
		for _, room := range []int{0, 20, compressed(t, longText, codec, 1).Len() - 1} {
			if err := compress(new(smallDisk(room)), longText, codec, 1); !errors.Is(err, errFull) {
				t.Errorf("codec %d with room for %d bytes gives %v", codec, room, err)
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
