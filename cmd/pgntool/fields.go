package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

func fieldsCommand() *cli.Command {
	return &cli.Command{
		Name:      "fields",
		Usage:     "list the names that --where, --columns and --sort take",
		UsageText: "pgntool fields",
		Description: `Each field is a column of export and a name in a query. A game's fields are also
keys to sort and split by.

Examples:
pgntool fields`,
		Action: runFields,
	}
}

func runFields(c *cli.Context) error {
	if c.NArg() > 0 {
		return usagef("fields takes no arguments")
	}
	var list strings.Builder
	anyTag := &field.Field{Name: field.TagPrefix + "NAME", Meaning: "any tag, such as tag.WhiteTitle"}
	listFields(&list, "Of a game:", append([]*field.Field{anyTag}, field.GameFields()...))
	listFields(&list, "\nOf a ply:", field.PlyFields())
	return printText(list.String())
}

func listFields(list *strings.Builder, title string, fields []*field.Field) {
	fmt.Fprintln(list, title)
	for _, f := range fields {
		meaning := f.Meaning
		if f.Choices != nil {
			meaning += ": " + strings.Join(f.Choices, ", ")
		}
		if f.ExportOnly {
			meaning += "; for export only"
		}
		fmt.Fprintf(list, "  %-17s  %-8v  %s\n", f.Name, f.Type, meaning)
	}
}
