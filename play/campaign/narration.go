package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// The methods here are called only while there is a teller, which need not be narrating.

func (t *teller) add(e sim.Event) {
	part := &t.story.Parts[len(t.story.Parts)-1]
	e.Scene = t.scene
	part.Events = append(part.Events, e)
}

func (t *teller) say(format string, args ...any) {
	if t.narrating {
		t.add(sim.Event{Text: fmt.Sprintf(format, args...)})
	}
}

func (p *Player) tellEntry(i int) {
	t, e := p.story, &p.setup.day[i]
	t.scene, t.narrating = sim.Scene{Part: i + 1}, t.tells(p.today, i+1)
	if !t.narrating {
		return
	}
	if e.ShortRest {
		t.story.Parts = append(t.story.Parts, Part{Entry: i + 1, Title: "A short rest"})
		return
	}
	number := 0
	for _, earlier := range p.setup.day[:i+1] {
		if !earlier.ShortRest {
			number++
		}
	}
	title := fmt.Sprintf("Fight %d: %s (%s)", number, e.Lineup(), e.Rating())
	t.story.Parts = append(t.story.Parts, Part{Entry: i + 1, Title: title})
}

func (p *Player) nameOf(actor int) string {
	if actor < firstFoe {
		return p.party[actor].sheet.Name
	}
	place, foes := actor-firstFoe, p.entry.Foes
	if foes[place].Typical {
		return "foe " + strconv.Itoa(place+1)
	}
	number, namesakes := 0, 0
	for i, other := range foes {
		if other.Name == foes[place].Name {
			namesakes++
		}
		if i == place {
			number = namesakes
		}
	}
	if namesakes == 1 {
		return foes[place].Name
	}
	return foes[place].Name + " " + strconv.Itoa(number)
}

func (p *Player) partyInWords() string {
	var parts []string
	for i := range p.party {
		parts = append(parts, p.party[i].sheet.Name+" "+p.party[i].inWords())
	}
	return strings.Join(parts, ", ")
}

func (m *member) inWords() string {
	var words string
	switch {
	case m.Status == seam.Dead:
		return "dead"
	case m.Status == seam.Up:
		words = fmt.Sprintf("%d/%d HP", m.hp, m.sheet.MaxHP)
	case m.LastStand:
		words = "in a last stand"
	case m.WildShape:
		words = "in a wild shape"
	case m.Status == seam.Stable:
		words = "stable"
	case m.Awake:
		words = "dying but awake"
	default:
		words = "dying"
	}
	if m.Exhaustion > 0 {
		words += fmt.Sprintf(" (exhaustion %d)", m.Exhaustion)
	}
	return words
}

func (p *Player) tellInitiative(totals []int) {
	if !p.story.narrating {
		return
	}
	var parts []string
	for _, s := range p.order {
		parts = append(parts, fmt.Sprintf("%s (%d)", p.nameOf(s.actor), totals[s.number]))
	}
	p.story.scene.Actor = ""
	p.story.say("Initiative: %s.", strings.Join(parts, ", "))
}

func (p *Player) tellRound() {
	t := p.story
	t.scene.Round, t.scene.Actor = p.round, ""
	if t.narrating {
		t.say("The party: %s.", p.partyInWords())
	}
}

func (p *Player) tellTurn(actor int) {
	if p.story.narrating {
		p.story.scene.Actor = p.nameOf(actor)
	}
}

func (p *Player) tellFoeTurn(actor int, hindered bool) {
	p.tellTurn(actor)
	if hindered {
		p.story.say("Is hindered, and does nothing.")
	}
}

func (p *Player) tellLostTurn(m *member) {
	if m.Status == seam.Up {
		p.story.say("Is still getting up, and loses the turn.")
	} else if m.Down() {
		p.story.say("Loses the turn.")
	}
}

// inWords gives an attack roll as in "17 (with advantage)".
func (r attackRoll) inWords() string {
	words := strconv.Itoa(r.natural + r.bonus)
	if r.natural == 1 || r.natural == 20 {
		words = "a natural " + strconv.Itoa(r.natural)
	}
	switch r.edge {
	case sim.Advantage:
		return words + ", at advantage"
	case sim.Disadvantage:
		return words + ", at disadvantage"
	default:
		return words
	}
}

func (p *Player) tellAttackOnFoe(m *member, damage int) {
	t := p.story
	if !t.narrating {
		return
	}
	t.lastRoll.bonus += m.AttackBonus
	name, roll := p.nameOf(firstFoe+p.entry.weakestFirst[p.foesSlain].place), t.lastRoll.inWords()
	switch {
	case damage == 0:
		t.say("Misses %s (%s).", name, roll)
	case p.foeHP > damage:
		t.say("Hits %s (%s) for %d: %d HP left.", name, roll, damage, p.foeHP-damage)
	default:
		t.say("Hits %s (%s) for %d, and kills it.", name, roll, damage)
	}
}

func (p *Player) tellAttackOnStanding(m *member, damage int) {
	t := p.story
	switch {
	case !t.narrating:
	case damage == 0:
		t.say("Misses %s (%s).", m.sheet.Name, t.lastRoll.inWords())
	default:
		t.say("Hits %s (%s) for %d: %d HP left.", m.sheet.Name, t.lastRoll.inWords(), damage, max(0, m.hp))
	}
}

func (p *Player) tellAttackOnDown(m *member, hit bool) {
	verb := "Misses"
	if hit {
		verb = "Hits"
	}
	p.story.say("%s %s, who is down (%s).", verb, m.sheet.Name, p.story.lastRoll.inWords())
}

func (p *Player) tellBlast(f *foe, damage int) {
	p.story.say("Lets loose a blast of %d damage, DC %d for half.", damage, f.blast.DC)
}

func (p *Player) tellCaught(m *member, damage int, saved bool) {
	verb := "takes"
	if saved {
		verb = "saves, and takes"
	}
	if m.Down() {
		p.story.say("It catches %s, who is down and %s %d.", m.sheet.Name, verb, damage)
	} else {
		p.story.say("It catches %s, who %s %d: %d HP left.", m.sheet.Name, verb, damage, max(0, m.hp-damage))
	}
}

func (p *Player) tellFall(m *member) {
	if p.fell.has(m) {
		p.note(repeatFall)
		p.story.say("Down goes %s, again.", m.sheet.Name)
	} else {
		p.story.say("Down goes %s.", m.sheet.Name)
	}
}

// tellEvents passes on what the ruleset said, naming the member unless it is their turn.
func (p *Player) tellEvents(m *member, events []sim.Event) {
	const longText = 120 // such as what someone awake at 0 HP can do, which a story needs only once
	for _, e := range events {
		if len(e.Text) > longText && slices.Contains(p.story.longTexts, e.Text) {
			continue
		} else if len(e.Text) > longText {
			p.story.longTexts = append(p.story.longTexts, e.Text)
		}
		if p.story.scene.Actor != m.sheet.Name {
			e = about(m, e)
		}
		p.story.add(e)
	}
}

func about(m *member, e sim.Event) sim.Event {
	if e.Roll == nil {
		e.Text = m.sheet.Name + ": " + e.Text
	} else {
		e.Text = m.sheet.Name
	}
	return e
}

// tellMove says what the ruleset's move, whose own words came before, means for the campaign.
func (p *Player) tellMove(m *member, mv move, to *state) {
	fates := p.campaign.rules.Fates()
	named := to.Fate != m.Fate && to.Fate != seam.NeverDying
	if named || (mv.kind == fall && to.Status != seam.Dying) {
		p.note(fates[to.Fate].Name)
	}
	switch {
	case to.Status == seam.Dead:
		p.note(anyDeath)
		p.story.say("That is the end of %s (%s).", m.sheet.Name, phrase.Spaced(fates[to.Fate].Name))
	case mv.kind == afterFight && m.Wound > 0:
		p.note(anyWound)
		p.note(p.campaign.Wounds[m.Wound-1])
		p.story.scene.Actor = m.sheet.Name
		p.story.say("Carries a wound from this fight: %s.", phrase.Spaced(p.campaign.Wounds[m.Wound-1]))
	case to.Status == seam.Up && (m.Down() || mv.kind == fall):
		p.story.say("Up again: %s has %d HP.", m.sheet.Name, m.hp)
	}
}

func (p *Player) tellHelp(helper *member, verb string, patient *member) {
	p.tellTurn(helper.place)
	p.story.say("%s %s.", phrase.Capital(verb), patient.sheet.Name)
}

func (p *Player) tellHeal(healer, patient *member) {
	p.tellTurn(healer.place)
	left := phrase.Count(healer.heals, "heal") + " left"
	if patient.Down() {
		p.story.say("Heals %s (%s).", patient.sheet.Name, left)
	} else {
		p.story.say("Heals %s to %d HP (%s).", patient.sheet.Name, patient.hp, left)
	}
}

func (p *Player) tellEnd() {
	t := p.story
	t.scene.Round, t.scene.Actor = afterwards, ""
	switch {
	case p.defeated && p.setup.foesKill:
		p.note(anyDeath)
		t.say("Nobody can fight on: a defeat. The foes kill whoever is left.")
	case p.defeated:
		t.say("Nobody can fight on: a defeat. The foes leave.")
	case p.won():
		t.say("No foe is left: the fight is won.")
	default:
		t.say("After %d rounds, the fight is broken off.", mostRounds)
	}
	if p.defeated {
		p.note(defeat)
	}
}

func (p *Player) tellWait(hours int) {
	t := p.story
	t.scene.Actor = ""
	if hours > 0 {
		t.say("The party waits for %s.", phrase.Count(hours, "hour"))
	}
	if t.narrating {
		t.say("The party: %s.", p.partyInWords())
	}
}

func (p *Player) tellReplaced(m *member) {
	p.story.say("A newcomer takes the place of %s.", m.sheet.Name)
}

func (p *Player) tellRest(kind string) {
	if p.story.narrating {
		p.story.say("%s: %s.", kind, p.partyInWords())
	}
}
