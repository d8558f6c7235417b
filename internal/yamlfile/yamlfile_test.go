package yamlfile_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// fields reads a file with these bytes, and lists its keys with their values and places.
func fields(t *testing.T, data string) (string, error) {
	path := filepath.Join(t.TempDir(), "règles.yaml")
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
	text, err := yamlfile.ReadText(path, yamlfile.MaxBytes)
	if err != nil {
		return "", err
	}
	n, err := yamlfile.Parse("f", text)
	if err != nil {
		return "", err
	}
	var mistakes problem.List
	var all []string
	for _, f := range n.Flatten(&mistakes) {
		all = append(all, fmt.Sprintf("%s=%s at %s", f.Name, f.Value.Text, f.Value.Place))
	}
	return strings.Join(all, "; "), mistakes.Err()
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEncodingsAndSpellingsReadAlike(t *testing.T) {
	const clean = "title: Ça, 死\ndeath_save:\n  dc: 010\n"
	const want = "title=Ça, 死 at f:1:8; death_save.dc=010 at f:3:7"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, data := range map[string]string{
		"clean": clean, "CRLF": crlf, "a byte-order mark": "\ufeff" + clean,
		"UTF-16 LE": inUTF16(crlf, binary.LittleEndian), "UTF-16 BE": inUTF16(clean, binary.BigEndian),
		"capitals and spaces":                 "TITLE: Ça, 死\nDeath Save:\n  DC: 010",
		"hyphens, and an empty last document": "title: Ça, 死\ndeath-save:\n  dc: 010\n---\n",
	} {
		if got, err := fields(t, data); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestMergeKeysAndDirectives(t *testing.T) {
	for text, want := range map[string]string{
		"%YAML 1.2\n---\na: 1":                       "a=1",
		"a: &a {x: 1, y: 2}\nb: {<<: *a, Y: 3}":      "a.x=1 a.y=2 b.y=3 b.x=1",
		"b: {<<: [{x: 1}, {x: 2, y: 2}]}":            "b.x=1 b.y=2",
		"<<: {<<: {x: 1, y: 1}, y: 2}":               "y=2 x=1",
		"<<: {save: {dc: 1, die: 2}}\nsave: {dc: 3}": "save.dc=3", // as in all YAML, a merge is one level deep
		"<<: {save: {dc: 1, die: 2}}\nsave.dc: 3":    "save.dc=3 save.die=2",
		"'<<': 1": "<<=1",
	} {
		got, err := fields(t, text)
		got = regexp.MustCompile(` at f:\d+:\d+;?`).ReplaceAllString(got, "")
		if got != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestBadFiles(t *testing.T) {
	aliases := "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1]\n"
	for i := 1; i < 8; i++ {
		aliases += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 8))
	}
	for name, c := range map[string][2]string{
		"a tab":               {"a:\n\tb: 1", "f:2:1: this line is indented with a tab"},
		"a tab after a value": {"a:\n  b: 1\n\tc: 2", "f:3:1: this line is indented with a tab"},
		"a key twice":         {"a: 1\nA: 2", "f:2:1: a is given twice, here and on line 1"},
		"a key twice exactly": {"a: 1\na: 2", "f:2:1: a is given twice"},
		"a colon in a title":  {"title: DC 12: too harsh?", "in quotes"},
		"an open bracket":     {"a: [1, 2\nb: 3", "brackets"},
		"a label in a list":   {"a: [2d6, 3d6 [fire]]", "put dice with a label in quotes"},
		"two documents":       {"a: 1\n---\nb: 2", "f:3:1: a second document"},
		"Latin-1":             {"title: caf\xe9 noir", "save the file as UTF-8"},
		"deep nesting":        {"a: " + strings.Repeat("[", 30) + strings.Repeat("]", 30), "nested more than 20"},
		"very deep nesting":   {"a: " + strings.Repeat("[", 100_000), "nested more than 20"},
		"an alias of itself":  {"a: &a [*a]", "f:1:"},
		"multiplying aliases": {aliases, "more than 200,000 values"},
		"a merge of no map":   {"a: {<<: base}", "f:1:9: << merges keys into a map"},
		"a merge of itself":   {"a: &a {<<: *a}", "f:1:"},
		"a later YAML":        {"%YAML 2.0\n---\na: 1", "this is not YAML"},
		"a huge file":         {strings.Repeat("#", yamlfile.MaxBytes+1), "limit of 1 MiB"},
	} {
		if _, err := fields(t, c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s: got %v, want %q", name, err, c[1])
		}
	}
}
