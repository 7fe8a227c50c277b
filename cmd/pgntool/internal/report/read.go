package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// ReadAll gives each report in a stream to take. There must be one at least.
func (kinds Kinds) ReadAll(r io.Reader, take func(Summable) error) error {
	decoder := json.NewDecoder(r)
	for count := 0; ; count++ {
		report, err := kinds.readNext(decoder)
		if errors.Is(err, io.EOF) {
			if count > 0 {
				return nil
			}
			err = errors.New("it is empty")
		}
		if err != nil {
			return fmt.Errorf("not a report written with --format json: %w", err)
		}
		if err := check(report); err != nil {
			return err
		}
		if err := take(report); err != nil {
			return err
		}
	}
}

// OtherKindError is for JSON that is no report of the known kinds. Name is the kind that it states, if any.
type OtherKindError struct {
	Name  string
	known Kinds
}

func (e OtherKindError) Error() string { return fmt.Sprintf("it is no report of %v", e.known) }

func (kinds Kinds) readNext(decoder *json.Decoder) (Summable, error) {
	var text json.RawMessage
	if err := decoder.Decode(&text); err != nil {
		return nil, err
	}
	schema, name, err := identify(text)
	if err != nil {
		return nil, err
	}
	kind := kinds.Named(name)
	switch {
	case kind == nil:
		return nil, OtherKindError{name, kinds}
	case schema != Schema:
		return nil, fmt.Errorf("it has schema %d, and this release reads %d", schema, Schema)
	}
	r, err := kind.Decode(text)
	if err != nil {
		return nil, err
	}
	h := r.Head()
	if slices.ContainsFunc(h.Sources, hasDamagedShards) {
		return nil, errors.New("its list of shards is damaged")
	}
	h.Truncated = h.Truncated || !h.Complete && h.Missing() == ""
	return r, nil
}

// identify reads only as far as it must, since the rows that follow can be millions.
func identify(text []byte) (schema int, kind string, err error) {
	fields := json.NewDecoder(bytes.NewReader(text))
	if start, err := fields.Token(); start != json.Delim('{') {
		return 0, "", err
	}
	for err == nil && fields.More() && (schema == 0 || kind == "") {
		switch name, _ := fields.Token(); name { // the text is known to be JSON
		case "schema":
			err = fields.Decode(&schema)
		case "report":
			err = fields.Decode(&kind)
		default:
			err = fields.Decode(new(json.RawMessage))
		}
	}
	return schema, kind, err
}

func hasDamagedShards(s Source) bool {
	if len(s.Parts) == 0 {
		return s.Shards != 0
	}
	return !slices.IsSorted(s.Parts) || s.Parts[0] < 1 || slices.Max(s.Parts) > s.Shards
}
