package tree

import "github.com/pgntool/pgntool/cmd/pgntool/internal/report"

// Unlisted makes a counter's tree name only the examples of its rows, so that its JSON stays as small as its table.
func Unlisted(c report.Counter) report.Counter { return unlisted{c} }

type unlisted struct{ report.Counter }

func (u unlisted) Total() (report.Report, error) {
	total, err := u.Counter.Total()
	if err != nil {
		return nil, err
	}
	total.(*tree).allGames = nil
	return total, nil
}
