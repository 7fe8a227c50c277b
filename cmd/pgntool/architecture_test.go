package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// listedPackages is the folders that docs/architecture.md lists, from the top down.
func listedPackages(t *testing.T) []string {
	const own = "cmd/pgntool/internal"
	firstCells, quoted := regexp.MustCompile("(?m)^\\| `[^|]+"), regexp.MustCompile("`([^`]+)`")
	namesIn := func(table, folder string) (names []string) {
		cells := strings.Join(firstCells.FindAllString(table, -1), "")
		for _, match := range quoted.FindAllStringSubmatch(cells, -1) {
			names = append(names, path.Join(folder, match[1]))
		}
		return names
	}
	section := strings.Split(read(t, root, "docs/architecture.md"), "\n## ")[1]
	tables := strings.Split(section, "| package | job |")
	all := namesIn(tables[1], "")
	at := slices.Index(all, own)
	return slices.Replace(all, at, at+1, namesIn(tables[2], own)...)
}

// importsByFolder is what the packages import of each other, apart from their tests.
func importsByFolder(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, ".") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		folders := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			if folder, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/pgntool/pgntool/"); isOurs {
				folders = append(folders, folder)
			}
		}
		imports[path.Dir(name)] = folders
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func TestImportsPointDownTheListOfPackages(t *testing.T) {
	listed, imports := listedPackages(t), importsByFolder(t)
	for i, folder := range listed {
		if _, exists := imports[folder]; !exists {
			t.Errorf("%s is listed, but is no package", folder)
		}
		for _, imported := range imports[folder] {
			if slices.Contains(listed[:i], imported) {
				t.Errorf("%s imports %s, which is listed before it", folder, imported)
			}
		}
		delete(imports, folder)
	}
	for folder := range imports {
		t.Errorf("%s is not listed", folder)
	}
}
