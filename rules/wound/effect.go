package wound

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/seam"
)

// The columns that say what a wound does, and for how long.
var (
	Effect = &keys.Key{
		Name: "effect", Label: "effect", Kind: keys.Notation, Words: []string{"none"}, Default: "none",
		Decode: keys.Spelled(spellEffect), Example: "attack -1 and max hp -10%",
		Help: "What it does in a campaign: to attack rolls, AC, saves, initiative or max hp; or retire.",
	}
	Lasts = &keys.Key{
		Name: "lasts", Label: "lasts", Kind: keys.Notation, Words: []string{"never"}, Default: "never",
		Decode: keys.Spelled(spellDays), Example: "7 days",
		Help: "The days until the effect ends, or never.",
	}
)

// EffectOf returns the meaning of a value of [Effect] and one of [Lasts].
func EffectOf(effect, lasts keys.Value) seam.WoundEffect {
	var e seam.WoundEffect
	if effect.Word() == "" {
		e, _ = parseEffect(effect.String()) // both values have been parsed once already
		e.Days, _ = parseDays(lasts.String())
	}
	return e
}

// stat is a number that a wound can change.
type stat struct {
	names   []string // as people type it. The first is its one spelling
	inWords string
	unit    string
	most    int // either way
	of      func(e *seam.WoundEffect) *int
}

var stats = []stat{
	{
		[]string{"attack", "attacks", "hit"}, "attack rolls", "", 20,
		func(e *seam.WoundEffect) *int { return &e.Attack },
	},
	{[]string{"ac", "armor class", "armour class"}, "AC", "", 20, func(e *seam.WoundEffect) *int { return &e.AC }},
	{[]string{"saves", "save", "saving"}, "saves", "", 20, func(e *seam.WoundEffect) *int { return &e.Saves }},
	{[]string{"initiative", "init"}, "initiative", "", 20, func(e *seam.WoundEffect) *int { return &e.Initiative }},
	{
		[]string{
			"max hp", "maximum hp", "hp", "hp max", "hp maximum", "hit points", "max hit points",
			"maximum hit points", "hit point maximum",
		},
		"maximum HP", "%", 99, func(e *seam.WoundEffect) *int { return &e.MaxHPPercent },
	},
}

var (
	betweenParts = regexp.MustCompile(`,? and |[,;&]`)
	amount       = regexp.MustCompile(`([+-]?) ?(\d+) ?(%?)`)
	fillers      = strings.Fields("a all bonus of on penalty roll rolls throw throws to your")
	retirement   = strings.Fields("retire retired retires retirement")
)

// parseEffect reads text such as "-1 attack, max hp -10%". One amount may serve for all: "-1 to AC and saves".
func parseEffect(text string) (seam.WoundEffect, error) {
	var e seam.WoundEffect
	amounts := amount.FindAllStringSubmatch(text, -1)
	for _, part := range betweenParts.Split(strings.TrimSuffix(text, "."), -1) {
		words := strings.Fields(strings.NewReplacer(":", " ", "_", " ").Replace(amount.ReplaceAllString(part, " ")))
		name := strings.Join(slices.DeleteFunc(words, func(w string) bool { return slices.Contains(fillers, w) }), " ")
		if slices.Contains(retirement, name) && !amount.MatchString(part) {
			e.Retire = true
			continue
		}
		i := slices.IndexFunc(stats, func(s stat) bool { return slices.Contains(s.names, name) })
		own := amount.FindAllStringSubmatch(part, -1)
		if own == nil {
			own, part = amounts, text
		}
		if i < 0 || len(own) != 1 {
			return e, fmt.Errorf("%s is not an effect that can be played: give a number for attack, AC, saves or "+
				"initiative, or a percentage for max hp, as in “attack -1 and max hp -10%%”; or retire",
				problem.Quote(strings.TrimSpace(part)))
		}
		if err := stats[i].set(&e, own[0], strings.Contains(part, "penalty")); err != nil {
			return e, err
		}
	}
	return e, nil
}

// set takes a match of amount.
func (s stat) set(e *seam.WoundEffect, match []string, isPenalty bool) error {
	sign, unit := match[1], match[3]
	n, _ := strconv.Atoi(match[2]) // on overflow, the largest int
	switch {
	case unit != s.unit && unit == "":
		return fmt.Errorf("give the change to %s as a percentage, such as %s -10%%", s.inWords, s.names[0])
	case unit != s.unit:
		return fmt.Errorf("give the change to %s as a plain number, such as %s -1", s.inWords, s.names[0])
	case n > s.most:
		return fmt.Errorf("a wound can change %s by at most %d%s", s.inWords, s.most, unit)
	case sign == "" && !isPenalty && n != 0:
		return fmt.Errorf("the change to %s needs a sign: for a penalty, write %s -%d%s", s.inWords, s.names[0], n, unit)
	case *s.of(e) != 0:
		return fmt.Errorf("the change to %s is given twice: keep one", s.inWords)
	case sign == "-" || isPenalty:
		n = -n
	}
	*s.of(e) = n
	return nil
}

// spellEffect parts its effects with "and", since a comma would end the value in a row written on one line.
func spellEffect(typed string) (string, error) {
	e, err := parseEffect(typed)
	if err != nil {
		return "", err
	}
	var parts []string
	for _, s := range stats {
		if *s.of(&e) != 0 {
			parts = append(parts, fmt.Sprintf("%s %+d%s", s.names[0], *s.of(&e), s.unit))
		}
	}
	if e.Retire {
		parts = append(parts, "retire")
	}
	if parts == nil {
		return "none", nil
	}
	return strings.Join(parts, " and "), nil
}

// InWords says an effect to the player, as in "-1 to attack rolls, for 7 days". It is "" for none.
func InWords(e seam.WoundEffect) string {
	var parts []string
	for _, s := range stats {
		if *s.of(&e) != 0 {
			parts = append(parts, fmt.Sprintf("%+d%s to %s", *s.of(&e), s.unit, s.inWords))
		}
	}
	switch {
	case e.Retire:
		return phrase.And(append(parts, "you retire at the next long rest"))
	case parts == nil:
		return ""
	case e.Days == 0:
		return phrase.And(parts) + ", for ever"
	default:
		return phrase.And(parts) + ", for " + phrase.Count(e.Days, "day")
	}
}

var span = regexp.MustCompile(`^(?:for )?(\d{1,4}) ?(days?|weeks?)?$`)

// parseDays returns 0 for an effect that never ends.
func parseDays(text string) (int, error) {
	switch text {
	case "never", "forever", "for ever", "permanent", "permanently":
		return 0, nil
	case "long rest", "until a long rest":
		return 1, nil
	}
	if match := span.FindStringSubmatch(text); match != nil {
		days, _ := strconv.Atoi(match[1]) // it is four digits at most
		if strings.HasPrefix(match[2], "week") {
			days *= 7
		}
		if days > 0 && days < 10_000 {
			return days, nil
		}
	}
	return 0, fmt.Errorf("%s is not how long a wound lasts: give 1 to 9,999 days, as in “7 days”, or never",
		problem.Quote(text))
}

func spellDays(typed string) (string, error) {
	days, err := parseDays(typed)
	switch days {
	case 0:
		return "never", err
	case 1:
		return "1 day", nil
	default:
		return strconv.Itoa(days) + " days", nil
	}
}
