package openings

import (
	"encoding/json"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// storedRow is a row as JSON has it.
type storedRow struct {
	stats.OpeningRow
	GroupValues []string `json:"group_values,omitempty"`
}

func (o *openings) WriteJSON(j *report.JSONWriter) {
	keys := grouping.NewStored(o.keys())
	j.WriteHead(o)
	report.WriteList(j, "rows", slices.Values(o.Rows), func(row stats.OpeningRow) []byte {
		return j.Encode(storedRow{row, keys.Listed(row.Group)})
	})
}

func decode(text []byte) (report.Summable, error) {
	var stored struct {
		openings
		StoredRows []storedRow `json:"rows"`
	}
	err := json.Unmarshal(text, &stored)
	if err != nil {
		return nil, err
	}
	o := stored.openings
	keys := grouping.NewStored(o.keys())
	o.Rows = make([]stats.OpeningRow, len(stored.StoredRows))
	for i, row := range stored.StoredRows {
		row.Group, err = keys.Group(row.Group.String(), row.GroupValues)
		if err != nil {
			return nil, err
		}
		o.Rows[i] = row.OpeningRow
	}
	return &o, nil
}
