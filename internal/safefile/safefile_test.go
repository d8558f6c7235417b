package safefile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

type files map[string]string

func contents(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != manifestFile {
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, name))
			found[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func draft(t *testing.T, dir string, set files) *Draft {
	t.Helper()
	d, err := NewDraft(dir)
	must(t, err)
	for name, text := range set {
		must(t, d.Add(name, func(f *os.File) error { _, err := f.WriteString(text); return err }))
	}
	return d
}

func none(string) bool { return false }

var first = files{"summary": "1", "charts/a": "1", "charts/b": "1"}

func TestANewSetRemovesOnlyWhatTheOldOneWrote(t *testing.T) {
	dir := t.TempDir()
	must(t, draft(t, dir, first).Commit(none))
	must(t, Write(filepath.Join(dir, "charts/mine"), []byte("mine")))
	must(t, Write(filepath.Join(dir, "charts/b"), []byte("edited")))
	must(t, draft(t, dir, files{"summary": "2"}).Commit(none))
	if got := contents(t, dir); !maps.Equal(got, files{"summary": "2", "charts/mine": "mine", "charts/b": "edited"}) {
		t.Error(got)
	}
}

func TestAFullDiskLeavesTheOldSet(t *testing.T) {
	dir := t.TempDir()
	must(t, draft(t, dir, first).Commit(none))
	d := draft(t, dir, files{"summary": "2"})
	err := d.Add("charts/a", func(*os.File) error { return syscall.ENOSPC })
	if d.Discard(); !errors.Is(err, syscall.ENOSPC) || !maps.Equal(contents(t, dir), first) {
		t.Error(err, contents(t, dir))
	}
}

func TestAKillLeavesOneWholeSet(t *testing.T) {
	dir := t.TempDir()
	second := files{"summary": "2", "charts/a": "2"}
	must(t, draft(t, dir, first).Commit(none))
	draft(t, dir, second) // killed before its commit
	draft(t, dir, nil).Discard()
	if got := contents(t, dir); !maps.Equal(got, first) {
		t.Errorf("before the commit: %v", got)
	}

	// Killed after the commit, with one file moved.
	other := t.TempDir()
	must(t, draft(t, other, second).Commit(none))
	must(t, os.Rename(other, filepath.Join(dir, readyFolder)))
	must(t, os.Rename(filepath.Join(dir, readyFolder, "summary"), filepath.Join(dir, "summary")))
	must(t, Settle(dir))
	if got := contents(t, dir); !maps.Equal(got, second) {
		t.Errorf("after the commit: %v", got)
	}
}

func TestAManifestCannotReachOutOfItsFolder(t *testing.T) {
	parent := t.TempDir()
	dir, outside := filepath.Join(parent, "results"), filepath.Join(parent, "notes")
	must(t, Write(outside, []byte("notes")))
	mark, err := fingerprint(outside)
	must(t, err)
	must(t, Write(filepath.Join(dir, manifestFile), []byte(`{"../notes": "`+mark+`"}`)))
	must(t, draft(t, dir, first).Commit(none))
	if _, err := os.Stat(outside); err != nil {
		t.Error(err)
	}
}

func TestAFolderThatCannotBeWrittenLeavesTheOldSet(t *testing.T) {
	dir := t.TempDir()
	old := files{"summary": "1", "sequences": "1"}
	must(t, draft(t, dir, old).Commit(none))
	must(t, Write(filepath.Join(dir, "charts"), []byte("a file")))
	d := draft(t, dir, first)
	err := d.Commit(none)
	old["charts"] = "a file"
	if d.Discard(); err == nil || !maps.Equal(contents(t, dir), old) {
		t.Error(err, contents(t, dir))
	}
}
