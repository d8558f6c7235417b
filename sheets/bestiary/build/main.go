// Build makes the bestiary's files from the two System Reference Documents, with the reader that users paste into:
//
//	go run ./sheets/bestiary/build FOLDER sheets/bestiary/data
//
// The folder holds monsters-A-Z.md and animals.md from github.com/downfallx/dnd-5e-srd-markdown, and
// monsters-2014.json, the monsters of SRD 5.1 from github.com/open5e/open5e-api.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/sheets/statblock"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: build SRD-FOLDER DATA-FOLDER")
	}
	if err := errors.Join(build(2024, os.Args[1], os.Args[2]), build(2014, os.Args[1], os.Args[2])); err != nil {
		log.Fatal(err)
	}
}

func build(edition int, from, to string) error {
	read := read2024
	if edition == 2014 {
		read = read2014
	}
	document, err := read(from)
	if err != nil {
		return err
	}
	blocks, err := statblock.Cut(document)
	if err != nil {
		return err
	}
	if err := correct(blocks, edition); err != nil {
		return err
	}
	slices.SortFunc(blocks, func(a, b statblock.Block) int { return strings.Compare(a.Name, b.Name) })
	var file bytes.Buffer
	whole := 0
	for _, b := range blocks {
		m, err := statblock.Read(b.Text)
		if err != nil {
			return fmt.Errorf("%s: %w", b.Name, err)
		}
		creature, err := json.Marshal(m.Creature)
		if err != nil {
			return err
		}
		fmt.Fprintf(&file, "%s\t%s\t%d\t%s\t%t\t%s\n",
			m.Name, m.CR, m.XP, strings.Join(m.Type.Names(), " "), drawable(m), creature)
		if m.LeftOut == nil {
			whole++
		}
	}
	fmt.Printf("%d: %d monsters, %d with nothing left out\n", edition, len(blocks), whole)
	return os.WriteFile(filepath.Join(to, fmt.Sprint(edition, ".tsv")), file.Bytes(), 0o644)
}

func read2024(folder string) (string, error) {
	monsters, err := os.ReadFile(filepath.Join(folder, "monsters-A-Z.md"))
	if err != nil {
		return "", err
	}
	animals, err := os.ReadFile(filepath.Join(folder, "animals.md"))
	return string(monsters) + "\n" + string(animals), err
}
