package field

import (
	"errors"
	"fmt"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/reference"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/replay/gameid"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// Settings is what fields depend on besides the game.
type Settings struct {
	// Book is called only if a field needs opening names.
	Book func() *stats.Book
	Seed uint64
	// Variants is those that --variant names, or 0 without the flag.
	Variants rules.VariantSet
	// InShard is set if the run reads only a part of its input.
	InShard bool
	// Reference is nil without --reference. UsesReference is set once a field that needs it has been admitted.
	Reference     *reference.Set
	UsesReference bool
	// NewSeeker, unless nil, makes one goroutine's test of whether a side's player was asked for.
	NewSeeker func() func(rules.Color, *replay.Game) bool
}

// NamedVariants is those of Variants that are not ordinary chess. Only for their sake may a side lack its one king.
func (s *Settings) NamedVariants() []rules.Variant {
	return (s.Variants &^ rules.OrdinaryVariants).List()
}

// Admit refuses a field whose value the run cannot know.
func (s *Settings) Admit(f *Field) error {
	if s.InShard && f.Name == "game_number" {
		return errors.New("--shard cannot be used with game_number, which depends on the games in other shards; game_id does not")
	}
	if f.NeedsReference && s.Reference == nil {
		return fmt.Errorf("%s needs --reference FILE, the games or the repertoire to compare with", f.Name)
	}
	s.UsesReference = s.UsesReference || f.NeedsReference
	if s.NewSeeker == nil && f.Name == "sought" {
		return errors.New("sought needs --player, --white or --black")
	}
	return nil
}

// Row is what fields take their values from: a game, and one of its plies. It
// remembers what several fields share, and belongs to one goroutine.
type Row struct {
	Game *replay.Game
	// Ply is moved with its Seek. Until then the row stands on the starting position.
	Ply replay.Ply
	// Player is the one that a row per player stands for.
	Player   rules.Color
	Findings Findings

	settings *Settings
	source   *batch.Game
	games    uint64
	known    fact
	id       gameid.ID
	ratings  [2]int
	control  tag.TimeControl
	opening  *stats.Opening
	seeks    func(rules.Color, *replay.Game) bool
	sought   [2]bool

	notes    noteWindow
	history  history
	tally    tally
	mirrored rules.Position
	// Each writer redoes only the ranks that differ from its last position, so the starts have their own.
	fens, starts rules.FENWriter
	tracks       tracks
	comparisons  [2]comparison
}

// fact is a set of the things that a row has worked out for its game.
type fact uint16

const (
	idFact fact = 1 << iota
	ratingsFact
	controlFact
	openingFact
	notesFact
	historyFact
	tallyFact
	soughtFact
)

// NewRow makes a row without a game.
func NewRow(s *Settings) *Row { return &Row{settings: s} }

// SetGame puts the row on a game's starting position.
func (r *Row) SetGame(g *batch.Game) {
	r.source = g
	r.known = 0
	r.SetPart(&g.Game)
}

// SetPart is as SetGame for a part that was cut from the row's game. What identifies the
// game stays: file, game_number, game_id and sample. So do its time control and outcome, which a part cannot tell.
func (r *Row) SetPart(g *replay.Game) {
	r.Game = g
	r.games++
	clear(r.tracks.ends[:])
	r.known &= idFact
	r.Ply.Reset(g)
}

// Games counts the games that the row has been put on, and so tells whether it is still on the same.
func (r *Row) Games() uint64 { return r.games }

// firstNeeds reports whether this is the first time that the game needs a fact, which the caller then works out.
func (r *Row) firstNeeds(f fact) bool {
	isNew := r.known&f == 0
	r.known |= f
	return isNew
}

// ID is the game's game_id.
func (r *Row) ID() gameid.ID {
	if r.firstNeeds(idFact) {
		r.id = gameid.Of(&r.source.Game)
	}
	return r.id
}

// sample is a number from 0 up to 1 that depends only on the game's ID and the seed.
func (r *Row) sample() float64 {
	id := r.ID()
	return float64(xxh3.HashSeed(id[:], r.settings.Seed)>>11) / (1 << 53)
}

// Opening is the last named position that the game reaches, or nil.
func (r *Row) Opening() *stats.Opening {
	if r.firstNeeds(openingFact) {
		r.opening = r.settings.Book().Classify(r.Game)
	}
	return r.opening
}

func (r *Row) rating(side rules.Color) float64 {
	if r.firstNeeds(ratingsFact) {
		r.ratings[rules.White], r.ratings[rules.Black] = tag.Ratings(r.Game)
	}
	if r.ratings[side] != 0 {
		return float64(r.ratings[side])
	}
	if _, readable := tag.ParseRating(r.Game.Tag([2]string{"WhiteElo", "BlackElo"}[side])); !readable {
		r.cannotRead(whiteRatings+valueKind(side), 1)
	}
	return Null
}

func (r *Row) timeControl() tag.TimeControl {
	if r.firstNeeds(controlFact) {
		r.control = r.source.TimeControl()
		if r.control.Kind == tag.UnreadableTimeControl {
			r.cannotRead(timeControls, 1)
		}
	}
	return r.control
}
