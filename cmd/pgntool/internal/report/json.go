package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// WriteJSON writes a report with each row on a line, so that a large one needs no second copy in memory.
func WriteJSON(w io.Writer, r Report) error {
	switch r := r.(type) {
	case *Openings:
		head := *r
		head.Rows = nil
		return writeWithRows(w, head, r.Rows)
	case *Tree:
		head := *r
		head.Rows = nil
		return writeWithRows(w, head, r.Rows)
	}
	return newEncoder(w, "  ").Encode(r)
}

func newEncoder(w io.Writer, indent string) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder
}

func writeWithRows[Row any](w io.Writer, head any, rows []Row) error {
	var text bytes.Buffer
	if err := newEncoder(&text, "  ").Encode(head); err != nil {
		return err
	}
	text.Truncate(text.Len() - len("null\n}\n")) // the rows are the last field
	encoder, before := newEncoder(&text, ""), "\n    "
	text.WriteString("[")
	for i := range rows {
		text.WriteString(before)
		if err := encoder.Encode(&rows[i]); err != nil {
			return err
		}
		text.Truncate(text.Len() - 1)
		if _, err := text.WriteTo(w); err != nil {
			return err
		}
		before = ",\n    "
	}
	text.WriteString("\n  ]\n}\n")
	_, err := text.WriteTo(w)
	return err
}

// ReadAll gives each report in a stream to take. There must be one at least.
func ReadAll(r io.Reader, take func(Report) error) error {
	decoder := json.NewDecoder(r)
	for count := 0; ; count++ {
		var text json.RawMessage
		err := decoder.Decode(&text)
		if errors.Is(err, io.EOF) && count > 0 {
			return nil
		}
		var report Report
		if err == nil {
			report, err = parse(text)
		} else if errors.Is(err, io.EOF) {
			err = errors.New("it is empty")
		}
		if err != nil {
			return fmt.Errorf("not a report written with --format json: %w", err)
		}
		if err := take(report); err != nil {
			return err
		}
	}
}

func parse(text []byte) (Report, error) {
	var h Header
	if err := json.Unmarshal(text, &h); err != nil {
		return nil, err
	}
	r, err := newOfKind(h.Kind)
	if err != nil {
		return nil, err
	}
	if h.Schema != Schema {
		return nil, fmt.Errorf("it has schema %d, and this release reads %d", h.Schema, Schema)
	}
	for _, s := range h.Sources {
		if (s.Shards > 0) != (len(s.Parts) > 0) || slices.ContainsFunc(s.Parts, func(part int) bool { return part < 1 || part > s.Shards }) {
			return nil, errors.New("its list of shards is damaged")
		}
	}
	err = json.Unmarshal(text, r)
	r.Head().Truncated = h.Truncated || !h.Complete && h.Missing() == ""
	return r, err
}
