package main

import (
	"github.com/urfave/cli/v2"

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
	values := r.StringSlice(flag)
	switch {
	case len(values) == 0:
		return nil, nil
	case len(values) > 1:
		return nil, usagef("--%s is given more than once: join the conditions with 'and' or 'or'", flag)
	}
	text, label, err := r.queryText(flag, values[0])
	if err != nil {
		return nil, err
	}
	c, err := query.ParseCondition(text, &r.job.Fields)
	if err != nil {
		return nil, usagef("%s: %w", label, err)
	}
	for _, warning := range c.Warnings {
		r.console.WarnLines("--" + flag + ": warning: " + warning)
	}
	r.afterSummary(func() {
		if c.NeverHeld() {
			r.console.Remark("--" + flag + " holds at no ply of the selected games, so " + outcome)
		}
	})
	return c, nil
}
