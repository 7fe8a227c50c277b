package main

import (
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
)

func TestTheHelpFitsAScreen(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(manual.Help(new(program).newApp())), "\n")
	if len(lines) > 23 {
		t.Errorf("the help has %d lines", len(lines))
	}
	for _, line := range lines {
		if len(line) > 80 {
			t.Errorf("this line is too long: %s", line)
		}
	}
}

func TestEachCommandHasThreeExamples(t *testing.T) {
	for _, command := range new(program).newApp().Commands {
		_, examples, _ := strings.Cut(command.Description, "Examples:\n")
		if count := len(strings.Split(examples, "\n")); count != 3 {
			t.Errorf("%s has %d examples", command.Name, count)
		}
	}
}
