package tag

import (
	"bytes"
	"strings"
	"time"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

// Date is a day, or as much of it as is known. An unknown part is 0, and so are the smaller parts.
type Date struct{ Year, Month, Day int }

// DateOf is the Date tag, or UTCDate where that has no year.
func DateOf(tags Set) Date {
	date, _ := ParseDate(tags.Tag("Date"))
	if date.Year == 0 {
		date, _ = ParseDate(tags.Tag("UTCDate"))
	}
	return date
}

// ParseDate reads a date such as "2021.11.27", "27.11.2021" or "Tue Aug 20 2019". A part
// that is unknown, impossible or ambiguous is 0. The text
// is readable if it has a year, or says that it has none, as "" and "????.??.??" do.
func ParseDate(text []byte) (_ Date, readable bool) {
	var year, month, day int
	if len(text) == len("2021.11.27") && text[4] == '.' && text[7] == '.' {
		year, _ = number(text[:4])
		month, _ = number(text[5:7])
		day, _ = number(text[8:])
	} else {
		parts := splitDate(text)
		year, month, day = parts.arrange()
	}
	switch {
	case year < 1000:
		return Date{}, saysUndated(text)
	case month < 1 || month > 12:
		return Date{Year: year}, true
	case day > 28 && day > daysIn(year, month):
		return Date{Year: year, Month: month}, true
	}
	return Date{year, month, day}, true
}

func daysIn(year, month int) int {
	if month == 2 && year%4 == 0 {
		return 29 // also in 1900, which was a leap year in Russia
	}
	return int([...]uint8{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[month-1])
}

func saysUndated(text []byte) bool {
	year, _, _ := bytes.Cut(text, []byte("."))
	return len(bytes.Trim(text, blanks+"-0/*")) == 0 || len(year) == 4 && year[3] == '?'
}

// dateParts is what a date's text holds, before it is known which number is which.
type dateParts struct {
	year        int
	namedMonth  int
	numbers     [2]int // the others; 0 stands for question marks
	count       int
	beforeYear  int // how many of them stand before the year
	dotted      bool
	unknownWord bool
}

func splitDate(text []byte) (p dateParts) {
	for len(text) > 0 && !p.isFull() {
		var part []byte
		switch c := text[0]; {
		case lex.IsDigit(c):
			part, text = lex.CutWhile(text, func(c byte) bool { return lex.IsDigit(c) || c == ':' })
			p.addNumber(part)
		case c == '?':
			part, text = lex.CutWhile(text, func(c byte) bool { return c == '?' })
			p.addNumber(part)
		case isLetter(c):
			part, text = lex.CutWhile(text, isLetter)
			p.addWord(part)
		default:
			p.dotted = p.dotted || c == '.'
			text = text[1:]
		}
	}
	return p
}

func (p *dateParts) isFull() bool {
	return p.year > 0 && (p.count >= 2 || p.count == 1 && p.namedMonth > 0)
}

func (p *dateParts) addNumber(digits []byte) {
	n, _ := number(digits)
	switch {
	case bytes.IndexByte(digits, ':') >= 0: // a time of day
	case len(digits) == len("20211127") && p.year == 0 && p.count == 0:
		p.numbers = [2]int{n / 100 % 100, n % 100}
		p.count = 2
		if p.numbers[0] <= 12 { // "12111987" does not start with its year
			p.year = n / 10000
		}
	case len(digits) == len("2021") && p.year == 0:
		p.year = n
		p.beforeYear = p.count
	default:
		if p.count < len(p.numbers) {
			p.numbers[p.count] = n
		}
		p.count++
	}
}

func (p *dateParts) addWord(word []byte) {
	for month := time.January; month <= time.December; month++ {
		if abbreviates(word, month.String()) {
			p.namedMonth = int(month)
			return
		}
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		if abbreviates(word, day.String()) {
			return
		}
	}
	// Shorter words are such as "th" and "of", but those of Roman months would shift the numbers.
	p.unknownWord = p.unknownWord || len(word) > 2 || bytes.ContainsAny(word, "IVXivx")
}

func abbreviates(word []byte, name string) bool {
	return len(word) >= 3 && len(word) <= len(name) && strings.EqualFold(string(word), name[:len(word)])
}

func (p *dateParts) arrange() (year, month, day int) {
	first, second := p.numbers[0], p.numbers[1]
	switch {
	case p.namedMonth > 0 && p.count <= 1:
		return p.year, p.namedMonth, first
	case p.namedMonth > 0:
		return p.year, p.namedMonth, 0
	case p.unknownWord && (p.beforeYear > 0 || p.count < 2), p.count > 2:
		return p.year, 0, 0
	case p.beforeYear == 0:
		return p.year, first, second
	case p.beforeYear == 1:
		return p.year, first, 0
	case second > 12:
		return p.year, first, second
	case first > 12 || first == second || p.dotted: // those who write dots put the day first
		return p.year, second, first
	}
	return p.year, 0, 0
}
