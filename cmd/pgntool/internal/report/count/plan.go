package count

import (
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

// Request is what a user asks to have counted. By and Columns are the values of those flags.
type Request struct {
	By, Columns []string
	Per         field.Per
	Settings    *field.Settings
}

// Plan is a checked request.
type Plan struct {
	Per field.Per
	// Keys and Values fill the columns before and after the count of games or moves.
	Keys, Values []*query.Expression
	// Moves and Players, unless nil, choose among the rows of their kind.
	Moves   *query.Condition
	Players *query.Expression

	columns columns
}

// results has the conditions that the columns of results count.
var results = [][2]string{
	{"white_wins", "result = '1-0'"}, {"draws", "result = '1/2-1/2'"}, {"black_wins", "result = '0-1'"}, {"unfinished", "result = '*'"},
	{"wins", "score = 1"}, {"losses", "score = 0"},
}

// resultCondition is "" for a name that is no result's.
func resultCondition(name string) string {
	if i := slices.IndexFunc(results, func(result [2]string) bool { return result[0] == name }); i >= 0 {
		return results[i][1]
	}
	return ""
}

// The default columns.
var (
	gameResults   = []string{"white_wins", "draws", "black_wins", "unfinished"}
	playerResults = []string{"wins", "draws", "losses", "unfinished"}
)

// NewPlan checks a request.
func NewPlan(r Request) (*Plan, error) {
	p := &Plan{Per: r.Per}
	if err := p.parse(r); err != nil {
		return nil, err
	}
	if name := p.columns.repeated(); name != "" {
		return nil, fmt.Errorf("two columns would be named %q: give one another name with as", name)
	}
	return p, nil
}

// Fits reports whether such rows have all the fields that the request names.
func (r Request) Fits(per field.Per) bool { return (&Plan{Per: per}).parse(r) == nil }

func (p *Plan) parse(r Request) (err error) {
	scope := query.Scope{Settings: r.Settings, Per: p.Per, HasPerFlag: true}
	if p.Keys, err = query.ParseList(r.By, scope); err != nil {
		return fmt.Errorf("--by: %w", err)
	}
	for _, key := range p.Keys {
		p.columns = append(p.columns, column{Name: key.Name, Kind: keyKind, Type: key.Compile().Type.String(), Text: key.Text})
	}
	counted := [...]string{field.PerGame: "games", field.PerPlayer: "games", field.PerMove: "moves"}[p.Per]
	p.columns = append(p.columns, column{Name: counted, Kind: countKind})
	items := query.Items(r.Columns)
	if len(items) == 0 {
		items = slices.Clone([...][]string{field.PerGame: gameResults, field.PerPlayer: playerResults, field.PerMove: nil}[p.Per])
	}
	for _, item := range items {
		if item == counted || item == "games" {
			continue
		}
		if err := p.addColumn(item, scope); err != nil {
			return fmt.Errorf("--columns: %w", err)
		}
	}
	if i := slices.IndexFunc(items, countsGames); i >= 0 && p.Per == field.PerMove {
		return fmt.Errorf("--columns: %s counts games, but this is a count of moves; count the games in a run of their own", items[i])
	}
	return nil
}

func countsGames(item string) bool { return item == "games" || resultCondition(item) != "" }

func (p *Plan) addColumn(item string, scope query.Scope) error {
	condition := resultCondition(item)
	isResult := condition != ""
	switch {
	case p.Per == field.PerGame && isResult && !slices.Contains(gameResults, item):
		return fmt.Errorf("%s counts a player's games, which needs --per player; a game has white_wins and black_wins", item)
	case isResult:
		item = "sum(" + condition + ") as " + item
	}
	a, err := query.ParseAggregate(item, scope)
	if err != nil {
		return err
	}
	added := column{Name: a.Name, Kind: kind(a.Function), Text: a.Text}
	if isResult {
		added = column{Name: a.Name, Kind: countKind}
	} else if a.IsTime {
		added.Type = field.Time.String()
	}
	p.columns = append(p.columns, added)
	p.Values = append(p.Values, a.Expression)
	return nil
}

// repeated is a name that two columns have, or "".
func (all columns) repeated() string {
	seen := map[string]bool{}
	for _, c := range all {
		if seen[c.Name] {
			return c.Name
		}
		seen[c.Name] = true
	}
	return ""
}

// reads is how much of a game the counts depend on, apart from the job's selection.
func (p *Plan) reads() (reads field.Reads) {
	if p.Per == field.PerMove {
		reads = field.ReadsMoves
	}
	if p.Moves != nil {
		reads = p.Moves.Reads()
	}
	for _, e := range slices.Concat(p.Keys, p.Values, []*query.Expression{p.Players}) {
		if e != nil {
			reads = max(reads, e.Reads())
		}
	}
	return reads
}

// Options is the plan as a report records it.
func (p *Plan) Options() map[string][]string {
	options := map[string][]string{"per": {p.Per.String()}}
	for _, key := range p.Keys {
		options["by"] = append(options["by"], key.String())
	}
	for i, value := range p.Values {
		recorded := value.String()
		if c := p.columns[len(p.Keys)+1+i]; c.Kind == countKind {
			recorded = c.Name
		}
		options["columns"] = append(options["columns"], recorded)
	}
	if p.Moves != nil {
		options["rows"] = []string{p.Moves.Text}
	}
	if p.Players != nil {
		options["rows"] = []string{p.Players.Text}
	}
	return options
}

// CheckOptions says why the report could not be shown in this way.
func (p *Plan) CheckOptions(o report.Options) error {
	empty := counts{Columns: p.columns}
	empty.Options = p.Options()
	return empty.CheckOptions(o)
}
