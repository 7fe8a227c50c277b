package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"
)

// openExportData is what the compiler has recorded of a package.
func openExportData(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

// currentAPI is a line for each thing that programs can rely on.
func currentAPI(t *testing.T) (lines []string) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", openExportData)
	for _, name := range []string{"pgn", "replay", "replay/batch", "rules", "stats"} {
		pkg, err := compiled.Import("github.com/pgntool/pgntool/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for _, symbol := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(symbol); object.Exported() {
				for _, line := range describeObject(object) {
					lines = append(lines, name+" "+line)
				}
			}
		}
	}
	for _, command := range new(program).newApp().Commands {
		lines = append(lines, "command "+command.Name)
		for _, flag := range command.Flags {
			for _, name := range flag.Names() {
				lines = append(lines, fmt.Sprintf("flag %s %s, value %v", command.Name, name, flag.(cli.DocGenerationFlag).TakesValue()))
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func describeObject(object types.Object) (lines []string) {
	spell := func(t types.Type) string {
		if signature, ok := t.(*types.Signature); ok { // the names of parameters may change
			var lists [2][]string
			for i, tuple := range []*types.Tuple{signature.Params(), signature.Results()} {
				for v := range tuple.Variables() {
					lists[i] = append(lists[i], types.TypeString(v.Type(), (*types.Package).Name))
				}
			}
			return fmt.Sprintf("func(%s) (%s)", strings.Join(lists[0], ", "), strings.Join(lists[1], ", "))
		}
		return types.TypeString(t, (*types.Package).Name)
	}
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", object.Name(), spell(object.Type()), object.Val())}
	case *types.TypeName:
		named, name := object.Type().(*types.Named), object.Name()
		if fields, ok := named.Underlying().(*types.Struct); ok {
			lines = append(lines, "type "+name+" struct")
			for i := range fields.NumFields() {
				if field := fields.Field(i); field.Exported() {
					lines = append(lines, strings.TrimSpace(fmt.Sprintf("field %s.%s %s %s", name, field.Name(), spell(field.Type()), fields.Tag(i))))
				}
			}
		} else {
			lines = append(lines, "type "+name+" "+spell(named.Underlying()))
		}
		if types.Comparable(named) {
			lines = append(lines, "comparable "+name)
		}
		for method := range named.Methods() {
			if method.Exported() {
				lines = append(lines, fmt.Sprintf("method (%s).%s %s", spell(method.Signature().Recv().Type()), method.Name(), spell(method.Type())))
			}
		}
		return lines
	}
	return []string{object.Name() + " " + spell(object.Type())}
}

func TestTheAPIOnlyGrows(t *testing.T) {
	path := filepath.Join(root, "testdata/api.txt")
	recorded, current := strings.Split(strings.TrimSpace(read(t, path)), "\n"), currentAPI(t)
	for _, line := range recorded {
		if !slices.Contains(current, line) {
			t.Errorf("released, and now gone or changed: %s", line)
		}
	}
	if os.Getenv("RECORD_API") != "" && !t.Failed() {
		write(t, path, strings.Join(current, "\n")+"\n")
		return
	}
	for _, line := range current {
		if !slices.Contains(recorded, line) {
			t.Errorf("new, and frozen once recorded with RECORD_API=1: %s", line)
		}
	}
}
