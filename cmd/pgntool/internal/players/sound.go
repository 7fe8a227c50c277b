package players

import (
	"strings"
	"unicode/utf8"
)

// cyrillic spells the letters from а to я, which have lost their accents, as English does.
var cyrillic = [...]string{
	"a", "b", "v", "g", "d", "e", "zh", "z", "i", "i", "k", "l", "m", "n", "o", "p",
	"r", "s", "t", "u", "f", "kh", "ts", "ch", "sh", "shch", "", "y", "", "e", "yu", "ya",
}

// southernCyrillic is the letters that Ukrainian and Serbian add.
var southernCyrillic = map[rune]string{'і': "i", 'є': "e", 'ґ': "g", 'ј': "j", 'љ': "lj", 'њ': "nj", 'ћ': "c", 'ђ': "dj", 'џ': "dz"}

// appendLatin appends folded text with Latin letters for Cyrillic ones, and without apostrophes.
func appendLatin(dst, folded []byte) []byte {
	for _, r := range string(folded) {
		switch {
		case r == '\'' || r == '`':
		case r < utf8.RuneSelf:
			dst = append(dst, byte(r))
		case r >= 'а' && r <= 'я':
			dst = append(dst, cyrillic[r-'а']...)
		case southernCyrillic[r] != "":
			dst = append(dst, southernCyrillic[r]...)
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

type spelling struct{ letters, sound string }

// spellings is, by their first letter, the ways in which English, German, French, Dutch
// and the Slavic languages write one sound. Longer ones stand before those that they start with.
var spellings = [256][]spelling{
	'a': {{"ae", "a"}},
	'c': {{"ck", "k"}, {"ch", "s"}, {"cz", "s"}, {"ce", "se"}, {"ci", "si"}, {"c", "k"}},
	'd': {{"dsch", "s"}, {"dzh", "s"}, {"dj", "s"}, {"dt", "t"}},
	'f': {{"f", "v"}},
	'g': {{"gh", "g"}},
	'j': {{"j", "i"}},
	'k': {{"kh", "s"}}, // it is "ch" in German, and that is "tsch" in English
	'o': {{"oe", "o"}, {"ou", "u"}},
	'p': {{"ph", "v"}},
	'q': {{"q", "k"}},
	's': {{"sch", "s"}, {"sh", "s"}},
	't': {{"tsch", "s"}, {"tch", "s"}, {"tsj", "s"}, {"ts", "s"}, {"tz", "s"}, {"th", "t"}},
	'u': {{"ue", "u"}},
	'w': {{"w", "v"}},
	'x': {{"x", "ks"}},
	'y': {{"y", "i"}},
	'z': {{"zh", "s"}, {"z", "s"}},
}

// appendSound appends a word in a spelling that its transliterations share, with no letter doubled.
func appendSound(dst, letters []byte) []byte {
	var last byte
	for len(letters) > 0 {
		sound, size := firstSound(letters)
		for _, c := range []byte(sound) {
			if c != last {
				dst = append(dst, c)
			}
			last = c
		}
		letters = letters[size:]
	}
	return dst
}

func firstSound(letters []byte) (sound string, size int) {
	if string(letters) == "ic" || string(letters) == "ik" { // as in Ivanović, which is also Ivanovich
		return "is", len(letters)
	}
	for _, s := range spellings[letters[0]] {
		if len(letters) >= len(s.letters) && string(letters[:len(s.letters)]) == s.letters {
			return s.sound, len(s.letters)
		}
	}
	return string(letters[:1]), 1
}

func isVowel(c byte) bool { return strings.IndexByte("aeiou", c) >= 0 }

// appendConsonants appends the part of a sound that transliterations differ least in.
func appendConsonants(dst, sound []byte) []byte {
	for _, c := range sound {
		if !isVowel(c) && c != 'h' {
			dst = append(dst, c)
		}
	}
	return dst
}

// formalNames is the given names whose everyday form has another initial.
var formalNames = map[string]string{
	"bobby": "robert", "bob": "robert", "bill": "william", "tony": "anthony", "dick": "richard",
	"ted": "edward", "sasha": "alexander", "susan": "zsuzsa", "beth": "elizabeth",
}
