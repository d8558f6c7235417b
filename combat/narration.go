package combat

import (
	"fmt"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

const heldUp = "Is held up by distance or cover, and makes no attack."

// The methods here word what happens in a turn. Each is called only while there is a narrator.

func (n *Narrator) turn(c *Creature) {
	n.scene.Actor, n.about, n.ofAnother = c.Name(), nil, false
	if c.Fight.on {
		n.scene.Round = c.Fight.Rounds
	}
}

func (n *Narrator) legendary(c *Creature) {
	n.turn(c)
	n.say("A legendary action:")
}

// idle says why a creature does nothing.
func (n *Narrator) idle(c *Creature) {
	switch {
	case c.Dead(), c.Down() && !c.Member.Awake:
	case !c.Able():
		n.does(c, "is "+phrase.And((c.Now.Conditions&helpless).Names())+", and loses the turn")
	case c.surprised:
		n.does(c, "is surprised, and loses the turn")
	case c.Allies.fleeing:
		n.does(c, "runs")
	case c.Now.LosesTurn > 0:
		n.does(c, "is affected by "+c.effectsInWords()+", and wastes the turn")
	default:
		n.does(c, "loses the turn")
	}
}

func (c *Creature) effectsInWords() string {
	var names []string
	for _, e := range c.effects {
		if e.LosesTurn > 0 {
			names = append(names, e.Name)
		}
	}
	return phrase.And(names)
}

func (n *Narrator) use(c *Creature, a *Action, target *Creature) {
	on := ""
	if target != nil && target != c && !a.hostile {
		on = " on " + target.Name()
	}
	switch {
	case a.When == sheets.OnHit && a.partOfHit && n.add(c.strike.To, ", with "+a.Name):
	case a.Attack != nil && a.pool == NoPool, a.routine != nil && a.needs&^needEnemy == needAction:
		// The attacks name themselves.
	case a.Spell && a.While == "":
		n.does(c, "casts "+a.Name+on)
	default:
		n.does(c, "uses "+a.Name+on)
	}
}

func (n *Narrator) turned(s *Strike) {
	roll := rollWords(s.Natural, s.Bonus, fmt.Sprint("AC ", s.To.Now.AC), sim.Normal)
	n.say("It misses after all (" + roll + ").")
}

func (n *Narrator) attack(s *Strike) {
	verb, target := "misses", s.To.Name()
	if s.Hits() && s.Critical {
		verb = "critically hits"
	} else if s.Hits() {
		verb = "hits"
	}
	if s.To.Down() {
		target += ", who is down"
	}
	roll := rollWords(s.Natural, s.Bonus, fmt.Sprint("AC ", s.To.Now.AC), edgeOf(s.Advantage, s.Disadvantage))
	owner := ""
	if s.From.Name() != n.scene.Actor {
		owner = s.From.Name() + "'s "
	}
	n.say(phrase.Capital(fmt.Sprintf("%s%s %s %s (%s).", owner, s.Action.Name, verb, target, roll)))
	n.about = s.To
}

func (n *Narrator) save(s *Save) {
	verb, roll := "fails", "it cannot move"
	if s.Passed {
		verb = "makes"
	}
	if s.Natural > 0 {
		roll = rollWords(s.Natural, s.Bonus, fmt.Sprint("DC ", s.DC), edgeOf(s.Advantage, s.Disadvantage))
	}
	against := " against " + s.Against
	if s.Action != nil && s.Action.Cost != sheets.Free {
		against = "" // it has just been named
	}
	n.does(s.By, fmt.Sprintf("%s the %s save%s (%s)", verb, strings.ToUpper(s.Ability.String()), against, roll))
	n.about = s.By
}

func (n *Narrator) damage(s *Strike) {
	t := s.To
	amount := strings.Join(append([]string{fmt.Sprint(s.Total)}, phrase.And((s.Types&^sheets.Untyped.Set()).Names())), " ")
	amount = strings.TrimSpace(amount)
	switch rolled := s.Rolled(sheets.AnyDamage); {
	case s.Total == 0 && rolled > 0:
		amount = "no harm"
	case s.Total != rolled:
		amount += fmt.Sprintf(" (of %d)", rolled)
	}
	left := fmt.Sprintf(": %d HP left", t.HP)
	if t.TempHP > 0 {
		left += fmt.Sprintf(", and %d temporary", t.TempHP)
	}
	joint := ", and takes "
	if s.Action.Attack != nil {
		joint = ", for "
	}
	if !n.add(t, joint+amount+left) {
		n.does(t, "takes "+amount+" from "+s.Action.Name+left)
	}
	n.about = nil
}

func (n *Narrator) effect(on *Creature, e active) {
	switch {
	case on.Under(e.Name) && e.conditions&^on.Now.Conditions == 0:
	case e.Swallowed:
		n.does(on, "is swallowed")
	case e.conditions != 0:
		n.does(on, "is "+phrase.And(e.conditions.Names()))
	case on != e.source:
		n.does(on, "is affected by "+e.Name)
	}
}

func (n *Narrator) effectEnds(on *Creature, e *active) {
	switch {
	case e.conditions&^sheets.Prone != 0:
		n.does(on, "is no longer "+phrase.And((e.conditions&^sheets.Prone).Names()))
	case e.Until == sheets.FightEnds || e.Until == sheets.LongRest:
		n.does(on, "is no longer affected by "+e.Name)
	}
}

func (n *Narrator) immune(on *Creature, l *Lasting) { n.does(on, "is not affected by "+l.Name) }

func (n *Narrator) healed(c *Creature, hp int) {
	n.does(c, fmt.Sprintf("regains %d HP, and has %d", hp, c.HP))
}

func (n *Narrator) escape(c *Creature, from string, total, dc int) {
	verb := "fails to escape"
	if total >= dc {
		verb = "escapes"
	}
	if dc == 1 { // it takes an action, and no check
		n.does(c, "pulls free of "+from)
		return
	}
	n.does(c, fmt.Sprintf("%s %s (%d against DC %d)", verb, from, total, dc))
}

func (n *Narrator) fall(m *Member) {
	again := ""
	if m.Tally.Falls > 1 {
		again = ", again"
	}
	n.say("Down goes " + m.Name() + again + ".")
	n.mark(sim.Fall)
}

func (n *Narrator) death(m *Member) {
	n.say(fmt.Sprintf("That is the end of %s (%s).", m.Name(), phrase.Spaced(CauseName(m.Tally.Cause, n.Fates))))
	n.mark(sim.Death)
}

func (n *Narrator) help(helper *Member, verb string, patient *Member) {
	n.turn(&helper.Creature)
	n.does(&helper.Creature, verb+" "+patient.Name())
}

// The rest word what happens to the whole fight.

func (n *Narrator) aside(text string) {
	n.scene.Actor = ""
	n.say(text)
}

func (n *Narrator) order(f *Fight, e *Encounter) {
	var names []string
	for _, c := range f.order {
		names = append(names, fmt.Sprintf("%s (%d HP)", c.Name(), c.HP))
	}
	switch {
	case e.PartySurprised:
		n.aside("The party is surprised.")
	case e.FoesSurprised:
		n.aside("The foes are surprised.")
	}
	n.aside("Initiative: " + strings.Join(names, ", ") + ".")
}

var outcomes = [...]string{
	Won:       "No foe is left: the fight is won.",
	FoesFled:  "The foes are gone: the fight is won.",
	HeldOut:   "The party has held out: the fight is won.",
	Retreat:   "The party gets away: a retreat.",
	Defeat:    "Nobody can fight on: a defeat.",
	Stalemate: "After 100 rounds, the fight is broken off.",
}

func (n *Narrator) end(f *Fight) {
	n.scene.Round = Afterwards
	text := outcomes[f.Outcome]
	switch {
	case f.Outcome == Defeat && f.FoesKill:
		text += " The foes kill whoever is left."
	case f.Outcome == Defeat:
		text += " The foes leave."
	}
	n.aside(text)
}

func (n *Narrator) wait(f *Fight, hours int) {
	if hours > 0 {
		n.aside("The party waits for " + phrase.Count(hours, "hour") + ".")
	}
	n.aside("The party: " + f.partyWords() + ".")
}

func (n *Narrator) replaced(m *Member) {
	if m.Retires() {
		n.aside(phrase.Capital(m.Name()) + " retires.")
	}
	n.aside("A newcomer takes the place of " + m.Name() + ".")
}
