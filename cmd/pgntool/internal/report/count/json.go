package count

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

func (all columns) hasSums() bool {
	return slices.ContainsFunc(all, func(c column) bool { return c.Kind.isSum() })
}

func (c *counts) WriteJSON(j *report.JSONWriter) {
	j.WriteHead(c)
	at := c.newCursor()
	var leads []string
	var isText []bool
	for _, column := range c.Columns {
		leads = append(leads, string(j.Encode(column.Name))+":")
		isText = append(isText, column.isText())
	}
	var line []byte
	report.WriteList(j, "rows", slices.Values(c.shown), func(row int32) []byte {
		at.seek(row)
		line = append(line[:0], '{')
		for i, lead := range leads {
			line = append(line, lead...)
			switch text, known := at.cell(i); {
			case !known:
				line = append(line, "null"...)
			case isText[i]:
				line = j.AppendText(line, string(text))
			default:
				line = append(line, text...)
			}
			line = append(line, ',')
		}
		return append(line[:len(line)-1], '}')
	})
	if !c.Columns.hasSums() {
		return
	}
	// The sums are text, which no program that passes the report on will round.
	report.WriteList(j, "sums", slices.Values(c.shown), func(row int32) []byte {
		at.seek(row)
		line = append(line[:0], '[')
		for i, column := range c.Columns {
			if numbers := at.numbers[at.starts[i]:]; column.Kind.isSum() {
				line = sumIn(numbers).append(append(line, `{"sum":"`...))
				line = append(strconv.AppendInt(append(line, `","values":`...), numbers[0], 10), "},"...)
			}
		}
		return append(line[:len(line)-1], ']')
	})
}

func (c column) isText() bool {
	return c.Type == field.Text.String() || c.isTime()
}

type storedSum struct {
	Sum    string `json:"sum"`
	Values int64  `json:"values"`
}

// storedList reads the entries of a list one by one, since they can be millions.
type storedList struct{ *json.Decoder }

func (l *storedList) UnmarshalJSON(text []byte) error {
	l.Decoder = json.NewDecoder(bytes.NewReader(text)) // which is part of the report's text, and so lasts
	l.UseNumber()
	if start, err := l.Token(); start != json.Delim('[') {
		return errors.Join(errors.New("its rows and sums must be lists"), err)
	}
	return nil
}

func (l *storedList) hasMore() bool { return l.Decoder != nil && l.More() }

func decode(text []byte) (report.Summable, error) {
	var stored struct {
		counts
		Rows storedList `json:"rows"`
		Sums storedList `json:"sums"`
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, err
	}
	c := stored.counts
	if !c.Columns.areSound() {
		return nil, errors.New("its list of columns is damaged")
	}
	c.table = grouping.NewTable(c.Columns.width())
	d := rowDecoder{columns: c.Columns, numbers: make([]int64, c.Columns.width())}
	for row := 1; stored.Rows.hasMore(); row++ {
		if err := d.decode(&stored.Rows, &stored.Sums); err != nil {
			return nil, fmt.Errorf("row %d: %w", row, err)
		}
		c.Columns.add(c.table.Find(d.key), d.numbers)
	}
	if stored.Sums.hasMore() {
		return nil, errors.New("it has more sums than rows")
	}
	return &c, nil
}

func (all columns) areSound() bool {
	keys := all.keys()
	isOddKey := func(c column) bool {
		_, ok := c.keyType()
		return !ok
	}
	isOddValue := func(c column) bool {
		return c.Kind.width() == 0 || c.Type != "" && (!c.isTime() || !c.Kind.isExtreme())
	}
	return keys < len(all) && all[keys].Kind == countKind && all.repeated() == "" &&
		!slices.ContainsFunc(all[:keys], isOddKey) && !slices.ContainsFunc(all[keys:], isOddValue)
}

// rowDecoder reads a stored row into a key and numbers.
type rowDecoder struct {
	columns columns
	cells   map[string]any
	sums    []storedSum
	key     grouping.Key
	numbers []int64
}

func (d *rowDecoder) decode(rows, sums *storedList) error {
	clear(d.cells)
	clear(d.numbers)
	clear(d.sums)
	d.key, d.sums = d.key[:0], d.sums[:0]
	if err := rows.Decode(&d.cells); err != nil {
		return err
	}
	if sums.hasMore() {
		if err := sums.Decode(&d.sums); err != nil {
			return err
		}
	}
	numbers, unused := d.numbers, d.sums
	for _, c := range d.columns {
		cell, ok := d.cells[c.Name]
		switch {
		case !ok:
		case c.Kind == keyKind:
			d.key, ok = appendKey(d.key, c, cell)
		case c.isTime():
			ok = setTime(numbers, c.Kind, cell)
		case !c.Kind.isSum():
			ok = setNumber(numbers, c.Kind, cell)
		case len(unused) == 0:
			return fmt.Errorf("the sum of %q is missing", c.Name)
		default:
			ok = setSum(numbers, c.Kind, cell, unused[0])
			unused = unused[1:]
		}
		if !ok {
			return fmt.Errorf("%q is missing, or has a value that it cannot have", c.Name)
		}
		numbers = numbers[c.Kind.width():]
	}
	return nil
}

func appendKey(key grouping.Key, c column, cell any) (_ grouping.Key, ok bool) {
	typ, _ := c.keyType()
	switch cell := cell.(type) {
	case string:
		return key.With([]byte(cell), true), c.isText()
	case bool:
		return key.With(strconv.AppendBool(nil, cell), true), typ == field.Boolean
	}
	n, ok := numberIn(cell)
	return key.With(field.AppendNumber(nil, n, ""), cell != nil), cell == nil || ok && (typ == field.Integer || typ == field.Decimal)
}

// numberIn takes null as [field.Null].
func numberIn(cell any) (_ float64, ok bool) {
	text, isNumber := cell.(json.Number)
	if !isNumber {
		return field.Null, cell == nil
	}
	n, err := text.Float64()
	return n, err == nil
}

func setNumber(numbers []int64, k kind, cell any) bool {
	n, ok := numberIn(cell)
	if k == countKind {
		ok = ok && n == math.Trunc(n) && n >= 0 && n <= 1<<53
	}
	if ok && !math.IsNaN(n) {
		k.take(numbers, n)
	}
	return ok
}

func setTime(numbers []int64, k kind, cell any) bool {
	text, _ := cell.(string)
	period, _ := field.ParsePeriod(text)
	if period == (field.Period{}) {
		return cell == nil
	}
	k.take(numbers, period.Moment())
	return true
}

// setSum holds the sum against the cell, so that a row that was moved or changed is noticed.
func setSum(numbers []int64, k kind, cell any, stored storedSum) bool {
	sum, isSum := parseExact(stored.Sum)
	shown, isNumber := numberIn(cell)
	if !isSum || !isNumber || stored.Values < 0 || stored.Values > 1<<53 {
		return false
	}
	addSum(numbers, stored.Values, sum)
	return k.value(numbers) == shown || cell == nil && stored.Values == 0 && sum == exact{}
}
