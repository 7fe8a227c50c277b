package pgn

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pgntool/pgntool/rules"
)

// Language is a set of piece letters. It never changes.
type Language struct {
	code    string
	letters [5]string
}

// englishLetters is the order of every language's letters.
const englishLetters = "NBRQK"

// greekWithFiles is Greek as its books print it, with α to θ for the board's files.
const greekWithFiles = "el-files"

// languages is the one table of them. Detection prefers earlier rows. Those with the same letters stand together.
var languages = []*Language{
	{"en", [5]string{"N", "B", "R", "Q", "K"}},
	{"fr", [5]string{"C", "F", "T", "D", "R"}},
	{"es", [5]string{"C", "A", "T", "D", "R"}},
	{"it", [5]string{"C", "A", "T", "D", "R"}},
	{"ca", [5]string{"C", "A", "T", "D", "R"}},
	{"pt", [5]string{"C", "B", "T", "D", "R"}},
	{"de", [5]string{"S", "L", "T", "D", "K"}},
	{"da", [5]string{"S", "L", "T", "D", "K"}},
	{"no", [5]string{"S", "L", "T", "D", "K"}},
	{"sv", [5]string{"S", "L", "T", "D", "K"}},
	{"nb", [5]string{"S", "L", "T", "D", "K"}},
	{"hr", [5]string{"S", "L", "T", "D", "K"}},
	{"sl", [5]string{"S", "L", "T", "D", "K"}},
	{"nl", [5]string{"P", "L", "T", "D", "K"}},
	{"fi", [5]string{"R", "L", "T", "D", "K"}},
	{"et", [5]string{"R", "O", "V", "L", "K"}},
	{"is", [5]string{"R", "B", "H", "D", "K"}},
	{"ro", [5]string{"C", "N", "T", "D", "R"}},
	{"pl", [5]string{"S", "G", "W", "H", "K"}},
	{"cs", [5]string{"J", "S", "V", "D", "K"}},
	{"sk", [5]string{"J", "S", "V", "D", "K"}},
	{"hu", [5]string{"H", "F", "B", "V", "K"}},
	{"ru", [5]string{"К", "С", "Л", "Ф", "Кр"}},
	{"uk", [5]string{"К", "С", "Т", "Ф", "Кр"}},
	{"bg", [5]string{"К", "О", "Т", "Д", "Ц"}},
	{"sr", [5]string{"С", "Л", "Т", "Д", "К"}},
	{"el", [5]string{"Ι", "Α", "Π", "Β", "Ρ"}},
	{greekWithFiles, [5]string{"Ι", "Α", "Π", "Β", "Ρ"}},
	{"tr", [5]string{"A", "F", "K", "V", "Ş"}},
	{"id", [5]string{"K", "G", "B", "M", "R"}},
	{"lv", [5]string{"Z", "L", "T", "D", "K"}},
	{"lt", [5]string{"Ž", "R", "B", "V", "K"}},
	{"figurine", [5]string{"♘", "♗", "♖", "♕", "♔"}},
}

// descriptiveNotation can be read but not written. What is asked to write it writes English.
var descriptiveNotation = &Language{"descriptive", [5]string{"N", "B", "R", "Q", "K"}}

// Languages lists the built-in sets of piece letters, English first.
func Languages() []*Language { return slices.Clone(languages) }

// ParseLanguage takes a code such as "fr", or five letters with commas for the
// knight, bishop, rook, queen and king, such as "At,F,K,V,Ş". It also takes "descriptive".
func ParseLanguage(text string) (*Language, error) {
	if strings.EqualFold(text, descriptiveNotation.code) {
		return descriptiveNotation, nil
	}
	var codes []string
	for _, l := range languages {
		if strings.EqualFold(l.code, text) {
			return l, nil
		}
		codes = append(codes, l.code)
	}
	letters := strings.Split(strings.ReplaceAll(text, " ", ""), ",")
	if len(letters) != len(englishLetters) {
		return nil, fmt.Errorf("unknown language %q: use one of %s, or five letters for knight, bishop, rook, queen and king, as in At,F,K,V,Ş",
			text, strings.Join(codes, ", "))
	}
	for i, letter := range letters {
		foreign := func(r rune) bool { return !unicode.IsLetter(r) && (r < '♔' || r > '♟') }
		switch {
		case letter == "" || len(letter) > 12 || strings.ContainsFunc(letter, foreign):
			return nil, fmt.Errorf("%q cannot stand for a piece: use one or a few letters", letter)
		case strings.ContainsAny(letter, "abcdefghx") && len(letter) == 1:
			return nil, fmt.Errorf("%q cannot stand for a piece: it would be read as a file or a capture", letter)
		case slices.Contains(letters[:i], letter):
			return nil, fmt.Errorf("%q stands for two pieces", letter)
		}
	}
	return &Language{code: strings.Join(letters, ","), letters: [5]string(letters)}, nil
}

// String is the language's code, or its five letters with commas.
func (l *Language) String() string { return l.code }

// IsDescriptive reports whether l stands for descriptive notation, such as "P-K4". It is
// only read: moves that are written in it come out as English SAN.
func (l *Language) IsDescriptive() bool { return l == descriptiveNotation }

// Letter is the language's letter for one of N, B, R, Q and K, or "" for any other byte.
func (l *Language) Letter(english byte) string {
	if i := strings.IndexByte(englishLetters, english); i >= 0 {
		return l.letters[i]
	}
	return ""
}

// AppendSAN appends a move with its piece letters in this language, and its files too if the language has its own.
func (l *Language) AppendSAN(dst []byte, san rules.PackedSAN) []byte {
	hasFiles := l.code == greekWithFiles
	if byte(san) == 'P' && slices.Contains(l.letters[:], "P") {
		san >>= 8 // a pawn's drop needs no letter
	}
	for ; san != 0; san >>= 8 {
		if letter := l.Letter(byte(san)); letter != "" {
			dst = append(dst, letter...)
		} else if file := byte(san) - 'a'; hasFiles && file < 8 {
			dst = utf8.AppendRune(dst, 'α'+rune(file))
		} else {
			dst = append(dst, byte(san))
		}
	}
	return dst
}
