package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

const parts group = "Parts of games"

func cutFlags() []cli.Flag {
	return []cli.Flag{
		parts.list("stop-at", "end each game after the first move for which `CONDITION` holds, such as \"ply = 20\""),
		parts.list("start-at", "start each game after the first move for which `CONDITION` holds, and leave out a game that has none"),
	}
}

func (r *pass) parseCut() (err error) {
	r.job.Cut.StopAt, err = r.condition("stop-at", "no game was cut short")
	if err != nil {
		return err
	}
	r.job.Cut.StartAt, err = r.condition("start-at", "every game was filtered")
	return err
}

// condition reads a flag's query about a ply. It is nil if the flag is not given.
// The summary names the outcome if it never holds.
func (r *pass) condition(flag, outcome string) (*query.Condition, error) {
	if !r.IsSet(flag) {
		return nil, nil
	}
	text, label, err := r.conditionText(flag)
	if err != nil {
		return nil, err
	}
	c, err := query.ParseCondition(text, &r.job.Fields)
	if err != nil {
		return nil, usagef("%s: %w", label, err)
	}
	r.printWarnings(flag, c.Warnings)
	r.shaping = append(r.shaping, c.Fields...)
	r.afterSummary(func() {
		if c.NeverHeld() {
			r.console.Remark("--" + flag + " holds at no ply of the selected games, so " + outcome)
		}
	})
	return c, nil
}

func (r *pass) conditionText(flag string) (text, label string, err error) {
	values := r.StringSlice(flag)
	if len(values) > 1 {
		return "", "", usagef("--%s is given more than once: join the conditions with 'and' or 'or'", flag)
	}
	if read, isRead := r.conditions[flag]; isRead {
		return read.text, read.label, read.err
	}
	text, label, err = r.queryText(flag, values[0])
	if r.conditions == nil {
		r.conditions = map[string]readCondition{}
	}
	r.conditions[flag] = readCondition{text, label, err}
	return text, label, err
}

// readCondition is kept, since its file may be a pipe, which can be read only once.
type readCondition struct {
	text, label string
	err         error
}

// chosenPlayers reads --rows for rows of players. It is nil if the flag is not given.
func (r *pass) chosenPlayers() (*query.Expression, error) {
	if !r.IsSet("rows") {
		return nil, nil
	}
	text, label, err := r.conditionText("rows")
	if err != nil {
		return nil, err
	}
	e, err := query.ParseTest(text, r.scope(field.PerPlayer))
	if err != nil {
		return nil, usagef("%s: %w", label, err)
	}
	r.warnOf("rows", e)
	r.shapeBy(e)
	return e, nil
}
