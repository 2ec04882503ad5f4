package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"reflect"
	"strings"
)

// code is what the source says that reflection cannot.
type code struct {
	types    map[string]comments  // by package and name, as in game.PlateKeys
	readings map[string][]reading // by the name of the function that gives them
}

// comments are those of a struct.
type comments struct {
	about    string
	keys     map[string]string // by the field's name
	readings []reading         // of the part in its file
}

// reading is one line of a list of readings.
type reading struct {
	names []string
	about string
}

func (c *code) of(t reflect.Type) comments { return c.types[t.String()] }

func readCode(tree fs.FS, folders ...string) (*code, error) {
	c := &code{map[string]comments{}, map[string][]reading{}}
	for _, folder := range folders {
		names, _ := fs.Glob(tree, path.Join(folder, "*.go")) // fails only on a malformed pattern
		for _, name := range names {
			text, err := fs.ReadFile(tree, name)
			if err != nil {
				return nil, err
			}
			positions := token.NewFileSet()
			file, err := parser.ParseFile(positions, name, text, parser.ParseComments)
			if err != nil {
				return nil, err
			}
			c.add(file, positions)
		}
	}
	return c, nil
}

func (c *code) add(file *ast.File, positions *token.FileSet) {
	var ofPart []reading
	for _, declared := range file.Decls {
		if f, ok := declared.(*ast.FuncDecl); ok && f.Name.Name == "readings" {
			ofPart = readingsIn(f, file, positions)
		} else if ok && strings.HasPrefix(f.Name.Name, "read") {
			c.readings[f.Name.Name] = readingsIn(f, file, positions)
		}
	}
	for _, declared := range file.Decls {
		group, ok := declared.(*ast.GenDecl)
		if !ok || group.Tok != token.TYPE {
			continue
		}
		spec := group.Specs[0].(*ast.TypeSpec)
		if table, ok := spec.Type.(*ast.StructType); ok {
			_, about, _ := strings.Cut(group.Doc.Text(), "\n\n")
			found := comments{about, map[string]string{}, ofPart}
			for _, field := range table.Fields.List {
				for _, name := range field.Names {
					found.keys[name.Name] = oneLine(field.Doc.Text())
				}
			}
			c.types[file.Name.Name+"."+spec.Name.Name] = found
		}
	}
}

func readingsIn(f *ast.FuncDecl, file *ast.File, positions *token.FileSet) (lines []reading) {
	beside := map[int]string{}
	for _, comment := range file.Comments {
		beside[positions.Position(comment.Pos()).Line] = oneLine(comment.Text())
	}
	last := 0
	for n := range ast.Preorder(f) {
		if pair, ok := n.(*ast.KeyValueExpr); ok {
			if name, ok := pair.Key.(*ast.BasicLit); ok && name.Kind == token.STRING {
				if line := positions.Position(name.Pos()).Line; line != last {
					lines, last = append(lines, reading{about: beside[line]}), line
				}
				lines[len(lines)-1].names = append(lines[len(lines)-1].names, strings.Trim(name.Value, `"`))
			}
		}
	}
	return lines
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
