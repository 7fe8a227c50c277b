package query

import "slices"

// aggregateFunctions are those that make one number of many rows.
var aggregateFunctions = []string{"sum", "mean", "min", "max"}

// Aggregate is a number that is added up over rows. Its Text is the whole call, and its value that of the argument.
type Aggregate struct {
	*Expression
	// Function is "sum", "mean", "min" or "max".
	Function string
	// IsTime is set for the least or the greatest of some dates. The value is then a [field.Period.Moment].
	IsTime bool
}

// ParseAggregate reads such a call, which may end in "as NAME". A condition in it counts as 1 or 0.
func ParseAggregate(text string, s Scope) (a Aggregate, err error) {
	a.Expression, err = parseExpression(text, s, func(p *parser) *node {
		t := p.next()
		a.Function = plainName(t.text)
		if t.kind != nameToken || !slices.Contains(aggregateFunctions, a.Function) || !p.peek().is("(") {
			fail(t.at, "a column of count is sum(X), mean(X), min(X) or max(X), as in mean(plies) or sum(result = '1-0'); keys go after --by")
		}
		args := p.arguments()
		if len(args) > 1 {
			fail(args[1].at, "%s takes one value of each row", a.Function)
		}
		if next := p.peek(); next.kind == signToken {
			fail(next.at, "a column of count is one call: put the arithmetic inside it, as in mean(100 * score)")
		}
		n := args[0]
		if a.IsTime = n.op == opField && n.field.Period != nil; !a.IsTime {
			return asAmount(n)
		}
		if a.Function != "min" && a.Function != "max" {
			fail(n.at, "%s is a time, which has a min and a max but no %s", n.subject(), a.Function)
		}
		return fieldNode(n.field.AsMoment(), n.at)
	})
	return a, err
}
