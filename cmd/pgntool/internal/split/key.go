package split

import (
	"bytes"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/rules"
)

// ParseKey reads an expression about a game or a player. A name that is no field's is a tag's.
func ParseKey(text string, settings *field.Settings) (*query.Expression, error) {
	if text == "Result" {
		text = "result" // which also knows a result that only follows the moves
	}
	if field.OfPly(text) == nil && field.IsTagName(text) && !strings.ContainsAny(text, "+-=") {
		return query.OfField(field.Tag(text)), nil
	}
	return query.ParseExpression(text, query.Scope{Settings: settings, Per: field.PerPlayer})
}

// newLabeller labels a game with each value that the key has for a player who is wanted.
func (rule *Rule) newLabeller() clean.Labeller {
	key := rule.Key.Compile()
	isWanted := func(*field.Row) bool { return true }
	if rule.Players != nil {
		isWanted = rule.Players.Compile().Truth
	}
	var buffers [2][]byte
	var labels [][]byte
	return func(row *field.Row) [][]byte {
		labels = labels[:0]
		for row.Player = range rules.Color(2) {
			if !isWanted(row) || len(labels) > 0 && key.Stage != field.OnPlayer {
				continue
			}
			label := key.AppendLabel(buffers[row.Player][:0], row)
			buffers[row.Player] = label
			if len(labels) == 0 || !bytes.Equal(label, labels[0]) {
				labels = append(labels, label)
			}
		}
		return labels
	}
}
