package replay

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestTheCharacterSetIsFoundFromAGameOrElseItsFile(t *testing.T) {
	type text struct {
		set     *charmap.Charmap
		comment string
	}
	western := func(comment string) text { return text{charmap.Windows1252, comment} }
	russian := func(comment string) text { return text{charmap.Windows1251, comment} }
	for _, file := range [][]text{
		{western("çà et là")}, {western("Hélène, çà et là")}, {western("ação")}, {russian("Київ")}, {russian("Пётр")},
		{western("Weiß")}, {western("Päätalo")}, {western("Þórhallsson")}, {western("Conceição")},
		{russian("ПЕТРОВ")}, {russian("Эйве")}, {russian("Ким")}, {russian("Кf3")},
		{russian("А.Б."), russian("Иванов")},
		{western("à"), western("Hélène")},
		{russian("Карпов и Каспаров"), western("Hübner"), russian("Таль")},
	} {
		var input, want []string
		for _, game := range file {
			encoded, err := game.set.NewEncoder().String(game.comment)
			if err != nil {
				t.Fatal(err)
			}
			input = append(input, "1. e4 {"+encoded+"} *")
			want = append(want, "e4 {"+game.comment+"} * en !encoding")
		}
		checkOutcomes(t, Options{}, [][2]string{{strings.Join(input, "\n"), strings.Join(want, "\n")}})
	}
}
