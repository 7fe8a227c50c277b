// Genbook writes the built-in opening names. They are Lichess's table (CC0), taken
// from a Go module that only this program imports.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/corentings/chess/v2/opening"

	"github.com/pgntool/pgntool/rules"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: genbook FILE")
	}
	var lines []string
	for _, o := range opening.NewBookECO().Possible(nil) {
		moves, err := inSAN(o.PGN())
		if err != nil {
			log.Fatalf("%s: %v", o.Title(), err)
		}
		lines = append(lines, fmt.Sprintf("%s\t%s\t%s\n", o.Code(), o.Title(), moves))
	}
	slices.Sort(lines)
	if err := os.WriteFile(os.Args[1], []byte("eco\tname\tpgn\n"+strings.Join(lines, "")), 0o644); err != nil {
		log.Fatal(err)
	}
}

// inSAN respells a line that is in SAN or UCI, without its move numbers.
func inSAN(line string) (string, error) {
	var moves []string
	p := rules.Start()
	for word := range strings.FieldsSeq(line) {
		if strings.HasSuffix(word, ".") {
			continue
		}
		san, err := rules.ParseSAN(word)
		if err != nil {
			return "", err
		}
		m, err := p.Resolve(san)
		if err != nil {
			return "", err
		}
		moves = append(moves, string(p.AppendSAN(nil, m)))
		p.Play(m)
	}
	return strings.Join(moves, " "), nil
}
