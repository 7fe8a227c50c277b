package batch_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/replay/batch"
)

// manyFiles makes a folder with one game in each file, whose Round is its number. Some are not plain, or not small.
func manyFiles(t *testing.T) (inputs []batch.Input, want []string) {
	folder := t.TempDir()
	for n := range 300 {
		text := fmt.Sprintf("[Event \"?\"]\n[Round \"%d\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *\n", n)
		switch n % 50 {
		case 7:
			var packed bytes.Buffer
			w := gzip.NewWriter(&packed)
			_, _ = io.WriteString(w, text)
			_ = w.Close()
			text = packed.String()
		case 8:
			text = strings.Join(strings.Split(text, ""), "\x00") + "\x00" // UTF-16
		case 9:
			text += strings.Repeat("\n", 20_000)
		}
		write(t, filepath.Join(folder, fmt.Sprintf("%03d.pgn", n)), text)
		want = append(want, strconv.Itoa(n))
	}
	inputs, err := batch.Find([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	return inputs, want
}

func TestManySmallFilesComeInOrder(t *testing.T) {
	inputs, want := manyFiles(t)
	for _, options := range layouts {
		if got, err := rounds(t, inputs, options); err != nil || !slices.Equal(got, want) {
			t.Errorf("%d workers give %v, %v", options.Workers, got, err)
		}
	}
}

func TestASmallFileThatHasGoneFailsInItsTurn(t *testing.T) {
	inputs, want := manyFiles(t)
	if err := os.Remove(inputs[200].Name); err != nil {
		t.Fatal(err)
	}
	got, err := rounds(t, inputs, batch.Options{})
	if err == nil || !strings.Contains(err.Error(), "200.pgn") || !slices.Equal(got, want[:200]) {
		t.Errorf("%d games came before the error %v", len(got), err)
	}
}
