package main

import (
	"regexp"
	"slices"

	"deathsdoor/sheets"
)

// noFoes are mounts, pets, bystanders, parts of other monsters, and what lives only in water.
var noFoes = regexp.MustCompile(`^(?:Camel|Mule|Pony|(?:Draft|Riding) Horse|Warhorse|Elk|Noble|Troll Limb|Pegasus|` +
	`Blink Dog|Pseudodragon|Sprite|Flying Snake|Giant (?:Owl|Eagle|Elk|Goat|Octopus|Sea ?[Hh]orse)|.*Shark|` +
	`Killer Whale|Plesiosaurus|Archelon|Swarm of (?:Piranhas|Quippers)|Merfolk.*|Violet Fungus|Avatar of Death)$`)

// decisive are the things without which a monster is not the one in the book.
var decisive = regexp.MustCompile(`^(?:Multiattack|Split|Antennae|Petrifying Gaze|Enlarge|Adhesive)`)

// drawable reports whether a game master who fills a budget might choose the monster, and would see it fight much
// as the book has it.
func drawable(m sheets.Monster) bool {
	fights := slices.ContainsFunc(m.Actions, func(a sheets.Action) bool { return a.Attack != nil && a.Damage != nil })
	return fights && m.CR != "0" && m.Type != sheets.Celestial && !noFoes.MatchString(m.Name) && len(m.LeftOut) < 3 &&
		!slices.ContainsFunc(m.LeftOut, decisive.MatchString)
}
