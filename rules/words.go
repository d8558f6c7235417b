package rules

import (
	"fmt"
	"strings"

	"deathsdoor/internal/phrase"
)

// wording says a ruleset's rules in words, with text giving each key's value or values.
type wording struct {
	Cell
	text func(key string) string
}

// InWords returns the cell's rules as sentences. Where text returns anything but "" for a key, that
// stands for the key's value, as "10 to 14" would for an axis.
func (c Cell) InWords(text func(key string) string) []string {
	w := wording{c, text}
	if s := c.Ruleset.script; s != nil {
		lines := append([]string{}, s.Summary...)
		for _, k := range s.Parameters {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s: %s. %s", phrase.Capital(k.Label), w.of(k.Short()), k.Help)))
		}
		return lines
	}
	var lines []string
	for _, line := range []string{w.fall(), w.deathSave(), w.tally(), w.awake(), w.blows(), w.medic(), w.exhaustion(), w.wounds(), w.recovery()} {
		if line = strings.Join(strings.Fields(line), " "); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// of returns a ruleset key's value.
func (w wording) of(key string) string {
	if text := w.text("rules." + key); text != "" {
		return text
	}
	return w.Value("rules." + key).String()
}

// unless returns text, with the key's value for any %s, unless the key has that value.
func (w wording) unless(key, value, text string) string {
	switch {
	case w.of(key) == value:
		return ""
	case strings.Contains(text, "%s"):
		return fmt.Sprintf(text, w.of(key))
	case w.text("rules."+key) != "":
		return text + " (That is varied.)"
	default:
		return text
	}
}

// by returns the text for the key's word.
func (w wording) by(key string, texts map[string]string) string {
	if text, ok := texts[w.of(key)]; ok {
		return text
	}
	return fmt.Sprintf("The rule %s is varied: %s.", key, w.of(key))
}

func (w wording) fall() string {
	return w.unless("massive_damage", "false", "A blow that goes the hit point maximum past 0 kills outright. ") +
		w.unless("zero_hp_state", "false", " From 0 HP down to minus the CON modifier is the Zero HP State: awake, and not dying.")
}

func (w wording) deathSave() string {
	return "Each turn, a dying character rolls a death save against DC " + w.of("death_save.dc") +
		w.unless("death_save.dc_per_failure", "0", ", plus %s for each failure") +
		w.unless("death_save.dc_per_fall", "0", ", plus %s for each earlier fall") + ". " +
		w.unless("death_save.add_con", "false", "It adds CON. ") +
		w.unless("death_save.unmodified", "false", " No bonus applies. ") +
		" Failures on a natural 1: " + w.of("death_save.natural_1") + ". " +
		w.by("death_save.natural_20", map[string]string{
			"revive": "A natural 20 ends the dying with 1 HP.", "stabilize": "A natural 20 stabilizes.",
			"double": "A natural 20 is two successes.", "success": "A natural 20 is one success.",
		}) + w.unless("death_save.hero_dice", "false", " A Hero Die turns one failure just earned into a success.")
}

func (w wording) tally() string {
	return fmt.Sprintf("It takes %s successes to stabilize and %s failures to die. ", w.of("death_save.successes"), w.of("death_save.failures")) +
		w.by("death_save.resolve", map[string]string{"at_once": "", "next_turn": "Either takes effect at the start of the character's next turn."}) +
		w.unless("death_save.keep_failures", "false", " Failures are kept from one fall to the next.")
}

func (w wording) awake() string {
	line := w.by("awake.rule", map[string]string{
		"never": "The dying are unconscious.", "always": "The dying stay awake.",
		"unless_behind": "The dying are awake unless their failures outnumber their successes.",
		"con_save": fmt.Sprintf("After each death save, a CON save against DC %s, plus %s for each failure, keeps the character awake. ",
			w.of("awake.dc"), w.of("awake.dc_per_failure")) + w.unless("awake.retry", "false", "Someone who passed out may try again."),
	})
	if w.of("awake.rule") == "never" {
		return line
	}
	if w.of("death_save.resolve") != "at_once" {
		line += w.unless("awake.last_stand", "none", " Someone awake at the failure limit makes a last stand, for %s minutes or to the end of the fight, and then dies.")
	}
	return line + " " + w.of("narration.awake") + w.unless("awake.wild_shape", "true", " Wild Shape is not allowed.")
}

func (w wording) blows() string {
	return "A hit on a dying character is one failure. " + w.by("critical_hits", map[string]string{
		"melee_on_unconscious": "A melee hit on an unconscious one is two.", "any_attack": "Any melee or ranged attack is two.",
	})
}

func (w wording) medic() string {
	return "The medic rolls Medicine against DC " + w.of("medic.dc") + w.unless("medic.dc_per_failure", "0", ", plus %s for each failure") + ". " +
		w.by("medic.rule", map[string]string{
			"stabilize": "A success stabilizes.",
			"marks":     "A success removes a failure or adds a success. A natural 20 counts double, and a natural 1 does the opposite.",
		})
}

func (w wording) exhaustion() string {
	line := w.unless("exhaustion.per_fall", "0", "Lasting exhaustion for each fall: %s. ") +
		w.unless("exhaustion.per_failure", "0", "Lasting exhaustion for each failure: %s. ") +
		w.unless("exhaustion.at_zero", "0", "Levels of exhaustion held while down: %s. ")
	if line == "" {
		return ""
	}
	return line + "Six levels kill. " + w.by("exhaustion.effect", map[string]string{
		"none": "They do not weaken saves.", "disadvantage": "From three, saves have disadvantage.", "penalty": "Each takes 2 from saves.",
	})
}

func (w wording) wounds() string {
	when := "On reaching " + w.of("wounds.at_failures") + " failures"
	switch w.of("wounds.at_failures") {
	case "none":
		return ""
	case "0":
		when = "On starting to die"
	case "1":
		when = "On the first failure"
	}
	var rows []string
	for _, row := range woundTable(w.Value("rules.wounds.table").Rows()) {
		rows = append(rows, fmt.Sprintf("up to %d, %s", row.upTo, phrase.Spaced(row.name)))
	}
	line := when + ", there is a roll for a lingering wound. " +
		w.by("wounds.roll", map[string]string{"con_save": "It is a CON save.", "d20": "It is a plain d20."}) +
		w.unless("wounds.modifier", "0", " It adds %s.") + " The table: " + strings.Join(rows, "; ") + "."
	if w.Value("rules.wounds.table").String() == standInWounds {
		line += " This is our stand-in wound table."
	}
	return line
}

func (w wording) recovery() string {
	return w.by("recovery.rule", map[string]string{
		"hours": "A stable character recovers in " + w.of("recovery.hours") + " hours.",
		"days":  "Anyone who rolled a death save owes days of rest, by the most failures held at once (none, one and so on): " + strings.Trim(w.of("recovery.days"), "[]") + ".",
		"con_saves": fmt.Sprintf("A stable character rolls a CON save to recover every %s hours, against DC %s, changed by %s for each try failed. Failing %s in a row means dying again.",
			w.of("recovery.every"), w.of("recovery.dc"), w.of("recovery.dc_step"), w.of("recovery.tries")),
	}) + " " + w.of("narration.rest")
}
