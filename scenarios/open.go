package scenarios

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/sheets/exports"
	"deathsdoor/sheets/statblock"
)

// mostFiles is how many files one key may name.
const mostFiles = 20

// opener puts what party files, sheets and bestiaries hold in the place of their names, so that a scenario's text
// needs no file.
type opener struct {
	dir      string // that paths start from; "" if no file may be read
	depth    int    // of party files inside one another
	mistakes *problem.List
	sheets   map[string]*exports.Sheet // by path; nil for one that could not be read
}

func newOpener(dir string, mistakes *problem.List) opener {
	return opener{dir: dir, mistakes: mistakes, sheets: map[string]*exports.Sheet{}}
}

// situationOf returns a file's keys other than its top ones, with the files that they name opened.
func (o opener) situationOf(fields []yamlfile.Field) []assignment {
	if !slices.ContainsFunc(fields, func(f yamlfile.Field) bool { return f.Name == plan.PartyFile.Name }) {
		fields = withRoster(fields)
	}
	return o.open(fields)
}

// openFlags does the same for flags. A party file comes first, so that the other flags change what it says.
func (o opener) openFlags(flags []assignment) []assignment {
	var first, rest []assignment
	for _, flag := range flags {
		if !plan.Claims(flag.Name) {
			rest = append(rest, flag)
			continue
		}
		opened := o.open([]yamlfile.Field{flag.Field})
		fromFile := keys.Find(plan.FileKeys(), flag.Name) != nil
		for i := range opened {
			opened[i].only, opened[i].flag = flag.only, !fromFile || opened[i].Name == plan.Members.Name
		}
		if fromFile {
			first = append(first, opened...)
		} else {
			rest = append(rest, opened...)
		}
	}
	return append(first, rest...)
}

func (o opener) open(fields []yamlfile.Field) []assignment {
	var fromFiles, own []assignment
	var spread []yamlfile.Field
	for _, f := range fields {
		switch f.Name {
		case plan.PartyFile.Name:
			for _, file := range o.filesIn(f) {
				fromFiles = o.join(fromFiles, o.party(file), false)
			}
		case plan.Bestiary.Name:
			for _, file := range o.filesIn(f) {
				fromFiles = append(fromFiles, o.bestiary(file)...)
			}
		case plan.Members.Name:
			spread = append(spread, o.spreadMembers(f)...)
		default:
			spread = append(spread, withRole(f))
		}
	}
	// Flattening these again finds a member's key that is given both under the member and with dots.
	for _, f := range (&yamlfile.Node{Fields: spread}).Flatten(o.mistakes, wholeKeys...) {
		a := assignment{Field: f}
		if _, field, _ := plan.SplitMemberKey(f.Name); field == plan.Sheet.Name && !o.openSheet(&a) {
			continue
		}
		own = append(own, a)
	}
	return o.join(fromFiles, own, true)
}

// filesIn returns the names in a key that holds one file or a list of them.
func (o opener) filesIn(f yamlfile.Field) []*yamlfile.Node {
	n := f.Value
	if n.Kind == yamlfile.Scalar && !strings.HasPrefix(n.Text, "[") {
		return []*yamlfile.Node{n}
	}
	n, err := plan.Unfold(n)
	if err == nil && (len(n.Items) == 0 || len(n.Items) > mostFiles) {
		err = f.Place.Errorf("%s: give the name of a file, or a list of up to %d", f.Name, mostFiles)
	}
	if o.mistakes.Add(err); err != nil {
		return nil
	}
	return n.Items
}

func (o opener) path(file *yamlfile.Node) string {
	if name := strings.TrimSpace(file.Text); filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(o.dir, strings.TrimSpace(file.Text))
}

// text returns what a file holds, and whether it could be read.
func (o opener) text(file *yamlfile.Node, limit int64) (string, bool) {
	text, err := "", errors.New("give the name of a file")
	if o.dir == "" {
		err = errors.New(problem.Quote(file.Text) + " is a file, and none can be read here: write what it holds in place")
	} else if strings.TrimSpace(file.Text) != "" {
		text, err = yamlfile.ReadText(o.path(file), limit)
	}
	o.mistakes.Add(problem.At(err, file.Place))
	return text, err == nil
}

// export returns the character in a file, or nil.
func (o opener) export(file *yamlfile.Node) *exports.Sheet {
	if sheet, done := o.sheets[o.path(file)]; done {
		return sheet
	}
	o.sheets[o.path(file)] = nil
	if text, ok := o.text(file, exports.MaxBytes); ok {
		o.readExport(file, text)
	}
	return o.sheets[o.path(file)]
}

func (o opener) readExport(file *yamlfile.Node, text string) {
	sheet, err := exports.Read([]byte(text))
	if o.sheets[o.path(file)] = &sheet; err != nil {
		o.mistakes.Add(file.Place.Errorf("%s: %v", file.Text, err))
		o.sheets[o.path(file)] = nil
	}
}

// openSheet puts the values of a member's sheet, or of several as an axis, in the place of the file's name. It
// reports whether it could.
func (o opener) openSheet(a *assignment) bool {
	files, opened := []*yamlfile.Node{a.Value}, &yamlfile.Node{Place: a.Value.Place, Kind: yamlfile.List}
	if a.Value.Kind == yamlfile.List {
		files = a.Value.Items
	}
	for _, file := range files {
		values := *file
		if !plan.IsSheetValue(file.Text) {
			if a.export = o.export(file); a.export == nil {
				return false
			}
			_, values.Text = plan.FromExport(*a.export)
		}
		opened.Items = append(opened.Items, &values)
	}
	a.Value = opened
	return true
}

// Export returns what was read from the file of a member's sheet, if this scenario opened one.
func (s *Scenario) Export(member string) (exports.Sheet, bool) {
	key := yamlfile.Name(plan.MemberKey(member, plan.Sheet).Name)
	for _, a := range slices.Backward(s.assignments) {
		if a.Name == key && a.export != nil {
			return *a.export, true
		}
	}
	return exports.Sheet{}, false
}

// bestiary returns a stat block key for each monster of a file.
func (o opener) bestiary(file *yamlfile.Node) []assignment {
	text, ok := o.text(file, 2<<20)
	if !ok {
		return nil
	}
	blocks, err := statblock.Cut(text)
	if err != nil {
		o.mistakes.Add(file.Place.Errorf("%s: %v", file.Text, err))
	}
	var list []assignment
	for _, block := range blocks {
		name, err := plan.BlockName(block.Name)
		if err != nil {
			continue // no fight could name it
		}
		place := problem.Place{Source: o.path(file), Line: block.Line}
		value := &yamlfile.Node{Place: place, Kind: yamlfile.Scalar, Text: block.Text}
		field := yamlfile.Field{Name: plan.MonsterKey(name, plan.Statblock).Name, Place: place, Value: value}
		list = append(list, assignment{Field: field, shelved: true})
	}
	if err == nil && list == nil {
		o.mistakes.Add(file.Place.Errorf("%s: no stat block has a name: put one on the line above each", file.Text))
	}
	return list
}

func exportAsScenario(source string) error {
	return problem.Place{Source: source}.Errorf("this is a character's sheet, and not a scenario: see it with `%s`, "+
		"play it with `--set party.file=FILE`, or list it in a scenario under party.members",
		"simulate party "+phrase.Command([]string{source}))
}

// isLargeExport looks at the beginning of a file that was too large to be a scenario.
func isLargeExport(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	start, err := io.ReadAll(io.LimitReader(f, yamlfile.MaxBytes))
	return err == nil && exports.Is(start)
}
