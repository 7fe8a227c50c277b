package rules

import "testing"

func TestPackedSANIsItsText(t *testing.T) {
	for _, row := range []struct {
		text, bare, mate string
		mark             byte
	}{
		{"", "", "#", 0},
		{"+", "", "#", '+'},
		{"e4", "e4", "e4#", 0},
		{"Nf3+", "Nf3", "Nf3#", '+'},
		{"exd8=Q#", "exd8=Q", "exd8=Q#", '#'},
		{"e7xd8=Q+", "e7xd8=Q", "e7xd8=Q#", '+'},
		{"Фd1+", "Фd1", "Фd1#", '+'},
		{"e+4", "e+4", "e+4#", 0},
	} {
		s := pack(row.text)
		if s.String() != row.text || s.Len() != len(row.text) || string(s.Append([]byte("1. "))) != "1. "+row.text {
			t.Errorf("%q is packed as %q, of length %d", row.text, s, s.Len())
		}
		if s.Mark() != row.mark || s.WithoutMark() != pack(row.bare) || s.AsMate() != pack(row.mate) {
			t.Errorf("%q has the mark %q, is %q without it and %q as mate", row.text, s.Mark(), s.WithoutMark(), s.AsMate())
		}
	}
	if s := pack("e7xd8=Q++"); s != 0 {
		t.Errorf("nine bytes are packed as %q", s)
	}
}
