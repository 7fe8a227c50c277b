package field

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"
	"sync"

	"github.com/pgntool/pgntool/pgn/comment"
	"github.com/pgntool/pgntool/rules"
)

// PlyFields lists the fields of a ply.
func PlyFields() []*Field { return plyFields() }

var plyFields = sync.OnceValue(func() []*Field {
	return atStage(OnPly, slices.Concat(reading(ReadsMoves, moveFields()...), reading(ReadsNotes, noteFields()...))...)
})

var moverFields = sync.OnceValue(func() []*Field {
	return reading(ReadsMoves, atStage(OnPly, fieldsOfPlayer(func(r *Row) rules.Color { return r.Ply.Side() })...)...)
})

func moveFields() []*Field {
	before := func(r *Row) *rules.Position { return r.Ply.Before() }
	after := func(r *Row) *rules.Position { return r.Ply.After() }
	return []*Field{
		integer("ply", "from 1, also in a game that starts from a FEN", func(r *Row) float64 { return float64(r.Ply.Index + 1) }).changing(WithPosition),
		integer("move_number", "the move's written number", func(r *Row) float64 { return float64((r.Game.Start.Ply()+r.Ply.Index)/2 + 1) }),
		text("san", "the move in SAN, with its + or #", func(dst []byte, r *Row) ([]byte, bool) {
			return r.Ply.PackedSAN().Append(dst), true
		}).like(sanPattern, "Bxh7+").mirrored(rewriting(reverseRanks)),
		text("uci", "the move in UCI", func(dst []byte, r *Row) ([]byte, bool) {
			return r.Game.Start.AppendUCI(dst, r.Ply.Move), true
		}).like(uciPattern, "e7e8q").mirrored(rewriting(reverseRanks)),
		role("piece", "what moved, of either colour; castling is the king's move", rules.Pawn, rules.King, func(r *Row) rules.Role { return r.Ply.Move.Role() }),
		role("captured", "what was taken", rules.Pawn, rules.King, func(r *Row) rules.Role { return r.Ply.Move.Captured() }),
		role("promotion", "what a pawn became", rules.Knight, rules.King, func(r *Row) rules.Role { return r.Ply.Move.Promotion() }),
		boolean("capture", "the move takes a piece", func(r *Row) bool { return r.Ply.Move.Captured() != rules.NoRole }).changing(WithMoveKind),
		boolean("castle", "the move castles", func(r *Row) bool { return r.Ply.Move.IsCastle() }),
		boolean("en_passant", "the move takes en passant", func(r *Row) bool { return r.Ply.Move.IsEnPassant() }),
		boolean("check", "the side to move is in check, or mated", func(r *Row) bool { return checkMark(r) != 0 }).changing(WithPosition),
		boolean("mate", "the side to move is mated", func(r *Row) bool { return checkMark(r) == '#' }).changing(WithPosition),
		boolean("in_check", "the mover was in check before the move", func(r *Row) bool { return before(r).InCheck() }),
		position("fen_before", "the position before the move", before, appendFEN).with(wholeFEN),
		position("fen", "the position after the move", after, appendFEN).with(wholeFEN).changing(WithPosition),
		position("epd", "that position without the two counters", after, appendEPD).with(wholeEPD).changing(WithPosition),
		position("zobrist", "that position's Polyglot key in 16 hex digits", after, appendZobrist).like("[0-9a-f]{16}", "463b96181691fc9c").
			with(ofOrdinaryChess).changing(WithPosition),
		position("material", "its pieces, as KRPvKR: White first, in the order K Q R B N P", after, appendMaterial).
			like("K*Q*R*B*N*P*vK*Q*R*B*N*P*", "KQRBNPvKR").with(needsKings).changing(WithMaterial),
		integer("balance", "White's pieces less Black's, at 1, 3, 3, 5 and 9", balance).changing(WithMaterial).mirrored(negate),
		integer("repetitions", "how often the position has stood, this time included", repetitions).changing(WithPosition),
		integer("quiet_plies", "the plies since a capture or a pawn move", func(r *Row) float64 { return float64(after(r).QuietPlies()) }).changing(WithPosition),
		integer("mover_elo", "the mover's rating", func(r *Row) float64 { return r.rating(r.Ply.Side()) }),
		decimal("mover_score", "what the mover scored: 1, 0.5 or 0", func(r *Row) float64 { return r.score(r.Ply.Side()) }),
		compared(known), compared(knownMoves),
	}
}

func noteFields() []*Field {
	return []*Field{
		decimal("clock_seconds", "the mover's time left", func(r *Row) float64 { return r.clockAt(r.Ply.Index) }),
		decimal("clock_before_seconds", "the mover's previous clock_seconds", clockBefore),
		decimal("opponent_clock_seconds", "the other side's time left", func(r *Row) float64 { return r.clockAt(r.Ply.Index - 1) }),
		decimal("spent_seconds", "the time that the move took", spentSeconds),
		integer("eval_cp", "the evaluation in centipawns, from White's view", func(r *Row) float64 { return r.centipawnsAt(r.Ply.Index) }).mirrored(negate),
		integer("eval_before_cp", "the previous ply's eval_cp", func(r *Row) float64 { return r.centipawnsAt(r.Ply.Index - 1) }).mirrored(negate),
		integer("eval_loss_cp", "how far the move lowered the mover's evaluation, each capped at 1000", evalLoss),
		integer("mate_in", "the moves to mate after this one; negative if Black mates", func(r *Row) float64 {
			eval := r.evalAt(r.Ply.Index)
			return orNull(eval.Value, eval.Kind == comment.MateIn)
		}).mirrored(negate),
		integer("eval_depth", "how deep the engine searched", func(r *Row) float64 {
			depth := r.evalAt(r.Ply.Index).Depth
			return orNull(depth, depth > 0)
		}),
		integer("nodes", "how many positions it searched", func(r *Row) float64 { return orNull(r.Ply.Nodes()) }).with(func(f *Field) { f.IsWide = true }),
		boolean("book", "an engine's comment marks a book move", func(r *Row) bool { return r.Ply.IsBook() }),
		{Name: "nags", Meaning: "the numbers of the move's glyphs, such as 4 for ??", Type: IntegerList, List: appendGlyphs},
		text("comment", "the comments after the move, less the [%clk] and [%eval] that became numbers", func(dst []byte, r *Row) ([]byte, bool) {
			text := r.Ply.AppendComments(dst)
			return text, len(text) > len(dst)
		}).with(fromInput),
	}
}

// role is a choice of the letters from first to last.
func role(name, meaning string, first, last rules.Role, get func(*Row) rules.Role) *Field {
	letters := strings.Split(Letters[first:last+1], "")
	return choice(name, meaning, letters, func(r *Row) int { return max(int(get(r))-int(first), -1) }).changing(WithMoveKind)
}

// checkMark is '+', '#' or 0. A move's SAN tells it without a board, but for a "#" that may be a variant's own win.
func checkMark(r *Row) byte {
	p := &r.Game.Start
	if r.Ply.Index >= 0 {
		if mark := r.Ply.PackedSAN().Mark(); mark != '#' || p.Variant().IsOrdinary() {
			return mark
		}
		p = r.Ply.After()
	}
	switch {
	case p.IsCheckmate():
		return '#'
	case p.InCheck():
		return '+'
	}
	return 0
}

// ofOrdinaryChess makes a text null in the other variants, and its mirror image too.
func ofOrdinaryChess(f *Field) {
	get, mirror := f.Append, f.mirror
	f.Append = func(dst []byte, r *Row) ([]byte, bool) {
		if !r.Game.Start.Variant().IsOrdinary() {
			return dst, false
		}
		return get(dst, r)
	}
	f.mirror = func(image *Field) {
		mirror(image)
		ofOrdinaryChess(image)
	}
}

func appendFEN(dst []byte, r *Row, p *rules.Position) []byte { return r.fens.AppendFEN(dst, p) }

func appendEPD(dst []byte, r *Row, p *rules.Position) []byte { return r.fens.AppendEPD(dst, p) }

func appendZobrist(dst []byte, _ *Row, p *rules.Position) []byte {
	var key [8]byte
	binary.BigEndian.PutUint64(key[:], p.PolyglotKey())
	return hex.AppendEncode(dst, key[:])
}

func appendGlyphs(dst []float64, r *Row) []float64 {
	for glyph := range r.Ply.Glyphs() {
		dst = append(dst, float64(glyph))
	}
	return dst
}
