package render

import (
	"bufio"
	"strings"
	"testing"
)

func TestOneRunawayCellDoesNotPadEveryRow(t *testing.T) {
	var text strings.Builder
	out := bufio.NewWriter(&text)
	long := strings.Repeat("x", 10_000)
	Printer{Writer: out}.Columns("", "lr", [][]string{{long, "1"}, {"y", "2"}})
	if err := out.Flush(); err != nil {
		t.Fatal(err)
	}
	if want := long + "  1\ny" + strings.Repeat(" ", 121) + "2\n"; text.String() != want {
		t.Errorf("the table has %d bytes, want %d", text.Len(), len(want))
	}
}
