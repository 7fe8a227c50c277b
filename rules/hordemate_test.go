package rules

import "testing"

func TestASmallHordeNeedsBlacksPiecesToMate(t *testing.T) {
	for board, want := range map[string]bool{
		"7k/8/8/8/8/8/8/Q7":      false,
		"6nk/8/8/8/8/8/8/1Q6":    false,
		"6rk/8/8/8/8/8/8/1Q6":    true,
		"7k/7p/8/8/8/8/8/1Q6":    true,
		"6rk/8/8/8/8/8/8/R7":     false,
		"6rk/7p/8/8/8/8/8/R7":    true,
		"6bk/7b/8/8/8/8/8/2B5":   true,
		"6bk/7b/8/8/8/8/8/1B6":   false,
		"7k/8/8/8/8/8/8/RB6":     false,
		"7k/8/8/8/8/8/8/RN6":     true,
		"7k/8/8/8/8/8/8/1B1B1B2": false,
		"7k/8/8/8/8/8/8/1BBB4":   true,
		"6qk/8/8/8/8/8/P7/8":     false,
		"7k/8/8/8/8/8/PP6/8":     true,
	} {
		p := mustVariant(t, Horde, board+" b - -")
		if p.CanMate(White) != want || !p.CanMate(Black) {
			t.Errorf("%s: White can win is %v and Black %v, want %v and true", board, p.CanMate(White), p.CanMate(Black), want)
		}
	}
}
