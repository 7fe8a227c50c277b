package query

import (
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

// soughtVariants gathers --variant into the settings, from where the engine and the other flags take it.
type soughtVariants struct{ *field.Settings }

func newSoughtVariants(s *Selection) gatherer { return soughtVariants{s.Fields} }

func (s soughtVariants) add(value string) error {
	variant, known := tag.ParseVariant([]byte(value))
	switch {
	case strings.EqualFold(value, "all"):
		s.Variants = rules.SetOfVariants(rules.Variants()...)
	case known && variant != rules.Detect:
		s.Variants |= rules.SetOfVariants(variant)
	default:
		return fmt.Errorf("use all, or some of %s", strings.Join(field.OfGame("variant").Choices, ", "))
	}
	return nil
}

// condition spares the replay of games whose tag rules them out. Only the moves tell Chess960 from ordinary chess for sure.
func (s soughtVariants) condition() *node {
	wanted := s.Variants
	mayBeWanted := func(r *field.Row) bool {
		variant, _ := tag.ParseVariant(r.Game.Tag("Variant"))
		if variant.IsOrdinary() {
			return wanted&rules.OrdinaryVariants != 0
		}
		return wanted.Has(variant)
	}
	return testNode(field.OnTags, func() test { return mayBeWanted })
}

// Rules is the variants under which a position or some moves are read: those of --variant, with Standard for Chess960 too.
func (s *Selection) Rules() (variants []rules.Variant) {
	named := s.Fields.Variants
	if named == 0 || named&rules.OrdinaryVariants != 0 {
		variants = append(variants, rules.Standard)
	}
	return append(variants, s.Fields.NamedVariants()...)
}
