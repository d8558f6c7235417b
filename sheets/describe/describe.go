// Package describe says in plain words what a creature does in a fight, as it is played.
package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sheets"
)

// Line is an action's name, and what it does.
type Line struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Creature describes a creature's defences, its traits and each of its actions, but not what is left out.
func Creature(c *sheets.Creature) []Line {
	var lines []Line
	add := func(name string, items []string) {
		if len(items) > 0 {
			lines = append(lines, Line{name, strings.Join(items, ", ")})
		}
	}
	add("Resists", defences(c.Resists, c.ResistsMundane))
	add("Immune to", append(c.ImmuneTo.Names(), defences(c.Immune, c.ImmuneMundane)...))
	add("Vulnerable to", c.Vulnerable.Names())
	var traits []string
	for _, t := range c.Traits {
		if name := trait(c, t); !slices.Contains(traits, name) {
			traits = append(traits, name)
		}
	}
	add("Traits", traits)
	if c.Legendary > 0 {
		add("Legendary actions", []string{fmt.Sprint(c.Legendary, " a round")})
	}
	for i := range c.Actions {
		lines = append(lines, Line{c.Actions[i].Name, Action(c, &c.Actions[i])})
	}
	return lines
}

func defences(always, mundane sheets.DamageTypes) []string {
	if mundane == 0 {
		return always.Names()
	}
	return append(always.Names(), "nonmagical "+phrase.And(mundane.Names()))
}

func trait(c *sheets.Creature, t sheets.Trait) string {
	switch {
	case t.Kind == "regurgitation":
		return fmt.Sprintf("spits out the swallowed (after %d damage from inside)", t.Amount)
	case strings.HasSuffix(t.Kind, "regeneration") && t.Types != 0:
		return fmt.Sprintf("%s (%d HP, stopped by %s)", t.Name, t.Amount, phrase.Or(t.Types.Names()))
	case strings.HasSuffix(t.Kind, "regeneration"):
		return fmt.Sprintf("%s (%d HP)", t.Name, t.Amount)
	case t.Kind == "heads":
		return fmt.Sprintf("%s (%d at first, and each attacks)", t.Name, t.Amount)
	case t.Pool != "":
		return fmt.Sprintf("%s (%s)", t.Name, uses(c, t.Pool, "use"))
	}
	return t.Name
}

// Action describes one of a creature's actions, without its name.
func Action(c *sheets.Creature, a *sheets.Action) string {
	text := routine(a.Routine)
	if a.Routine == nil {
		text = deed(a)
	}
	if limits := costs(c, a); limits != nil {
		text += " (" + strings.Join(limits, ", ") + ")"
	}
	return text
}

func routine(steps []sheets.Step) string {
	var parts []string
	for _, s := range steps {
		parts = append(parts, fmt.Sprintf("%d × %s", s.Count, phrase.Or(s.Of)))
	}
	return strings.Join(parts, ", then ")
}

var (
	moments = map[sheets.Trigger]string{
		sheets.AtDawn: "each morning", sheets.AtFightStart: "from the start of a fight",
		sheets.AtTurnStart: "as its turn starts", sheets.AtTurnEnd: "as its turn ends", sheets.OnHit: "when it hits",
		sheets.WhenAttacked: "to turn a hit", sheets.WhenHit: "when it is hit", sheets.OnDeath: "when it dies",
	}
	costNames = map[sheets.Cost]string{
		sheets.BonusAction: "bonus action", sheets.Reaction: "reaction", sheets.LegendaryAction: "legendary action",
	}
	targetNames = map[sheets.Targets]string{
		sheets.Area: "an area", sheets.Self: "itself", sheets.Ally: "an ally", sheets.Touch: "itself or an ally in reach",
		sheets.Inside: "all whom it holds",
	}
)

// words gathers the phrases that hold.
type words []string

func (w *words) add(holds bool, format string, args ...any) {
	if holds {
		*w = append(*w, fmt.Sprintf(format, args...))
	}
}

func costs(c *sheets.Creature, a *sheets.Action) []string {
	var w words
	w.add(a.Legendary <= 1 && costNames[a.Cost] != "", "%s", costNames[a.Cost])
	w.add(a.Legendary > 1, "%d legendary actions", a.Legendary)
	w.add(a.When != sheets.Chosen, "%s", moments[a.When])
	w.add(a.While != "", "during %s", a.While)
	w.add(a.Recharge > 6, "once a fight")
	w.add(a.Recharge == 6, "recharge 6")
	w.add(a.Recharge > 0 && a.Recharge < 6, "recharge %d–6", a.Recharge)
	w.add(a.Spends <= 1 && a.Recharge == 0 && a.Pool != "", "%s", uses(c, a.Pool, "use"))
	w.add(a.Spends > 1, "%d of %s", a.Spends, uses(c, a.Pool, "point"))
	w.add(a.OnceARound, "once a round")
	w.add(a.Concentration, "concentration")
	return w
}

func uses(c *sheets.Creature, pool, unit string) string {
	if level, ok := strings.CutPrefix(pool, "slot "); ok {
		return "a level " + level + " slot"
	}
	for _, p := range c.Pools {
		if p.Name == pool && p.ShortRest >= p.Uses {
			return phrase.Count(p.Uses, unit) + " between rests"
		} else if p.Name == pool {
			return phrase.Count(p.Uses, unit) + " a day"
		}
	}
	return pool
}

// deed describes an action that is no routine.
func deed(a *sheets.Action) string {
	var head words
	switch {
	case a.Count > 1 && a.Targets == sheets.Area:
		head.add(true, "up to %d in an area", a.Count)
	case a.Count > 1:
		head.add(true, "up to %d %s", a.Count, map[bool]string{true: "enemies", false: "allies"}[a.Targets == sheets.Enemy])
	default:
		head.add(a.Targets != sheets.Enemy, "%s", targetNames[a.Targets])
	}
	head.add(a.Times > 1, "%d times", a.Times)
	head.add(a.If != sheets.If{}, "only %s", condition(a.If))
	if roll := a.Attack; roll != nil {
		head.add(true, "%+d to hit%s", roll.Bonus, map[bool]string{true: " at range"}[roll.Ranged])
		head.add(roll.AdvantageIf != sheets.If{}, "with advantage %s", condition(roll.AdvantageIf))
		head.add(roll.CritOn > 0 && roll.CritOn < 20, "critical on %d or more", roll.CritOn)
		head.add(roll.Graze > 0, "%d damage on a miss", roll.Graze)
	}
	var parts words
	own := saved(a.Save, a.Effect)
	parts.add(own != "", "%s", own)
	for _, r := range a.Riders {
		text := saved(r.Save, r.Effect)
		if r.Save == nil && r.Damage != nil && own != "" {
			text = "another " + text
		}
		parts.add(r.If == sheets.If{}, "%s", text)
		parts.add(r.If != sheets.If{}, "%s, %s", condition(r.If), text)
	}
	if a.Self != nil {
		self := effect(*a.Self)
		parts.add(self != "", "for itself, %s", self)
	}
	text := cmp.Or(strings.Join(parts, "; "), "begins "+a.Name)
	if a.Targets == sheets.Self {
		text = strings.ReplaceAll(text, "the target's", "its")
	}
	if head == nil {
		return text
	}
	return strings.Join(head, ", ") + ": " + text
}

func save(s *sheets.Save) string {
	return fmt.Sprintf("DC %d %s save", s.DC, strings.ToUpper(s.Ability.String()))
}

func saved(s *sheets.Save, e sheets.Effect) string {
	switch {
	case s == nil:
		return effect(e)
	case s.Half:
		return fmt.Sprintf("%s or %s (half damage on a success)", save(s), effect(e))
	case effect(e) == "":
		return save(s) + ", and on a failure"
	}
	return save(s) + " or " + effect(e)
}

func condition(c sheets.If) string {
	var target, w words
	target.add(c.Size != 0, "%s or smaller", phrase.Capital(c.Size.String()))
	target.add(c.Types != 0, "%s", phrase.Or(c.Types.Names()))
	target.add(c.NotTypes != 0, "no %s", phrase.Or(c.NotTypes.Names()))
	target.add(c.Has != 0, "%s", phrase.Or(c.Has.Names()))
	target.add(c.Held, "in its grip")
	target.add(c.HPAtMost > 0, "at %d HP or fewer", c.HPAtMost)
	target.add(c.HPAbove > 0, "above %d HP", c.HPAbove)
	target.add(c.Hurt, "hurt")
	target.add(c.Bloodied, "bloodied")
	w.add(target != nil, "if the target is %s", phrase.And(target))
	w.add(c.UserBloodied, "while it is bloodied")
	w.add(c.UserHealthy, "while it is not bloodied")
	w.add(c.HandsFree, "while it holds nobody")
	w.add(c.Charging, "on its first attack")
	w.add(c.Advantage, "with advantage")
	w.add(c.Flanked, "with advantage or an ally's help")
	w.add(c.Melee, "in melee")
	w.add(c.Weapon, "with a weapon")
	w.add(c.Dropped, "if that drops the target")
	w.add(c.FailsBy > 0, "on a failure by %d", c.FailsBy)
	return strings.Join(w, " and ")
}
