package notices

import (
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deathsdoor/rules"
)

var update = flag.Bool("update", false, "rewrite modules.txt")

// builds are what a release holds: each system, and its program.
var builds = [][3]string{
	{"linux", "amd64", "simulate"}, {"linux", "arm64", "simulate"}, {"darwin", "amd64", "simulate"},
	{"darwin", "arm64", "simulate"}, {"windows", "amd64", "simulate"}, {"windows", "arm64", "simulate"},
	{"js", "wasm", "..."},
}

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-sil|\.txt|\.md)?$`)

// elsewhere holds the notices that are not named as such, or not beside their code.
var elsewhere = map[string]string{
	"github.com/golang/freetype": "licenses/ftl.txt",
	"golang.org/x/image":         "font/gofont/ttfs/README",
	"gonum.org/v1/gonum":         "THIRD_PARTY_LICENSES/*",
}

// remarks holds the sentences that some licences ask for.
var remarks = map[string]string{
	"github.com/golang/freetype": "It is used under the FreeType License. " +
		"This software is based in part on the work of the FreeType Team.",
	"github.com/apache/arrow/go/v15": "Apache Arrow. " +
		"This product includes software developed at The Apache Software Foundation (https://www.apache.org/).",
	"github.com/ajstarks/svgo": "SVGo is by Anthony Starks, and is used unchanged.",
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func goCommand(t *testing.T, environment []string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), environment...), os.Stderr
	out, err := cmd.Output()
	must(t, err)
	return strings.TrimSpace(string(out))
}

// module is someone else's code in a build.
type module struct {
	version, dir string
	folders      map[string]bool // of its packages that are linked, and those above them
}

func linked(t *testing.T) map[string]*module {
	t.Helper()
	const format = `{{with .Module}}{{if not .Main}}{{.Path}}|{{.Version}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}`
	found := map[string]*module{}
	for _, build := range builds {
		environment := []string{"CGO_ENABLED=0", "GOOS=" + build[0], "GOARCH=" + build[1]}
		for line := range strings.Lines(goCommand(t, environment, "list", "-deps", "-f", format, "../../cmd/"+build[2])) {
			parts := strings.Split(strings.TrimSpace(line), "|")
			if found[parts[0]] == nil {
				found[parts[0]] = &module{parts[1], parts[2], map[string]bool{}}
			}
			for folder := parts[3]; strings.HasPrefix(folder, parts[2]); folder = filepath.Dir(folder) {
				found[parts[0]].folders[folder] = true
			}
		}
	}
	return found
}

func (m *module) notices(t *testing.T, path string) (files []string) {
	t.Helper()
	for _, folder := range slices.Sorted(maps.Keys(m.folders)) {
		entries, err := os.ReadDir(folder)
		must(t, err)
		for _, entry := range entries {
			if noticeName.MatchString(entry.Name()) && !entry.IsDir() {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
	}
	if len(files) == 0 {
		t.Errorf("%s has no licence that we can find", path)
	}
	if pattern, ok := elsewhere[path]; ok {
		more, _ := filepath.Glob(filepath.Join(m.dir, pattern))
		if len(more) == 0 {
			t.Errorf("%s has no %s", path, pattern)
		}
		files = append(files, more...)
	}
	return files
}

func generate(t *testing.T) string {
	t.Helper()
	all := linked(t)
	// Some installations of Go keep its licence apart, so the copy in one of its modules stands for it.
	var b strings.Builder
	b.WriteString(heading("The Go runtime and standard library"))
	b.WriteString("The terms are those given below for golang.org/x/text.\n")
	printed := map[string]string{}
	for _, path := range slices.Sorted(maps.Keys(all)) {
		m := all[path]
		b.WriteString(heading(path + " " + m.version))
		if remark, ok := remarks[path]; ok {
			b.WriteString(remark + "\n\n")
		}
		for _, file := range m.notices(t, path) {
			data, err := os.ReadFile(file)
			must(t, err)
			// The FreeType License has its copyright sign in Latin-1.
			text := strings.ToValidUTF8(strings.ReplaceAll(string(data), "\r\n", "\n"), "©")
			name := filepath.ToSlash(strings.TrimPrefix(file, m.dir+string(filepath.Separator)))
			if first, ok := printed[text]; ok {
				b.WriteString("[" + name + "] The same text as " + first + ", above.\n\n")
				continue
			}
			printed[text] = path + "/" + name
			b.WriteString("[" + name + "]\n\n" + strings.Trim(text, "\n") + "\n\n")
		}
	}
	return b.String()
}

func TestTheNoticesAreThoseOfTheBuild(t *testing.T) {
	// Reading go.mod keeps `go test` from reusing an old result after a module is added.
	_, err := os.ReadFile("../../go.mod")
	must(t, err)
	want := generate(t)
	if *update {
		must(t, os.WriteFile("modules.txt", []byte(want), 0o666))
		modules = want
	} else if modules != want {
		t.Error("modules.txt is out of date; `go test ./reports/notices -update` rewrites it")
	}
}

func TestTheNoticesCreditTheDataAndTheFonts(t *testing.T) {
	text, err := Text()
	must(t, err)
	for _, want := range []string{
		rules.SRD521Notice, rules.SRD51Notice, "not\naffiliated", "Critical Role, LLC",
		"vf5e: ", "SIL OPEN FONT LICENSE", "The FreeType Project LICENSE", "Apache Arrow",
		"\ngolang.org/x/text v",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if n := strings.Count(text, "Wizards of the Coast"); n != 2 {
		t.Errorf("the publisher of the two documents is credited %d times", n)
	}
}
