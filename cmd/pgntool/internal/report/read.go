package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/pgntool/pgntool/stats"
)

// ReadAll gives each report in a stream to take. There must be one at least.
func ReadAll(r io.Reader, take func(Report) error) error {
	decoder := json.NewDecoder(r)
	for count := 0; ; count++ {
		report, err := readNext(decoder)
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

func readNext(decoder *json.Decoder) (Report, error) {
	var text json.RawMessage
	if err := decoder.Decode(&text); err != nil {
		return nil, err
	}
	var h Header
	if err := json.Unmarshal(text, &h); err != nil {
		return nil, err
	}
	parse := parsers[h.Kind]
	switch {
	case parse == nil:
		return nil, errors.New("it is no report of stats, openings or tree")
	case h.Schema != Schema:
		return nil, fmt.Errorf("it has schema %d, and this release reads %d", h.Schema, Schema)
	case slices.ContainsFunc(h.Sources, hasDamagedShards):
		return nil, errors.New("its list of shards is damaged")
	}
	r, err := parse(text)
	if err != nil {
		return nil, err
	}
	r.Head().Truncated = h.Truncated || !h.Complete && h.Missing() == ""
	return r, nil
}

func hasDamagedShards(s Source) bool {
	if len(s.Parts) == 0 {
		return s.Shards != 0
	}
	return !slices.IsSorted(s.Parts) || s.Parts[0] < 1 || slices.Max(s.Parts) > s.Shards
}

var parsers = map[string]func(text []byte) (Report, error){
	"stats":    func(text []byte) (Report, error) { return parseInto(new(Stats), text) },
	"openings": func(text []byte) (Report, error) { return parseInto(new(Openings), text) },
	"tree":     parseTree,
}

func parseInto(r Report, text []byte) (Report, error) { return r, json.Unmarshal(text, r) }

// storedTree is a tree as JSON has it: the rows name their examples, which are listed once.
type storedTree struct {
	Tree
	StoredRows []struct {
		stats.TreeRow
		IDs []string `json:"examples"`
	} `json:"rows"`
	Examples []stats.Example `json:"example_games"`
}

func parseTree(text []byte) (Report, error) {
	var stored storedTree
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, err
	}
	if err := stored.linkExamples(); err != nil {
		return nil, err
	}
	stored.Rows = func(yield func(stats.TreeRow) bool) {
		for _, row := range stored.StoredRows {
			if !yield(row.TreeRow) {
				return
			}
		}
	}
	_, err := stored.ParseRoot()
	return &stored.Tree, err
}

func (s *storedTree) linkExamples() error {
	byID := make(map[string]*stats.Example, len(s.Examples))
	for _, example := range s.Examples {
		byID[example.ID] = new(example) // a copy, so that a sum holds on to only those that it keeps
	}
	for i := range s.StoredRows {
		row := &s.StoredRows[i]
		for _, id := range row.IDs {
			if byID[id] == nil {
				return fmt.Errorf("a row has the example %q, which example_games lacks", id)
			}
			row.AddExample(byID[id])
		}
	}
	return nil
}
