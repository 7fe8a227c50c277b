package columnar

import (
	"slices"
	"testing"
)

func TestAPageEndsWithTheRowThatFillsIt(t *testing.T) {
	const overhead = lengthSize + 1
	for _, c := range []struct{ rows, want []int }{
		{rows: nil, want: nil},
		{rows: []int{textPage}, want: []int{1}},
		{rows: []int{textPage, 9}, want: []int{1, 1}},
		{rows: []int{textPage - 1, 9, 9}, want: []int{2, 1}},
		{rows: []int{9, 3 * textPage, 9, textPage}, want: []int{2, 2}},
	} {
		group := newLeaf(Text, Single)
		for _, size := range c.rows {
			row := newLeaf(Text, Single)
			row.Text(make([]byte, size-overhead))
			group.copyRows(&row, offset{}, row.end())
		}
		var got []int
		for from, to := range group.pages() {
			got = append(got, to.entries-from.entries)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("rows of %v bytes give pages of %v rows, want %v", c.rows, got, c.want)
		}
	}
}
