package dice

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/problem"
)

const (
	maxDice   = 100
	maxSides  = 1000
	maxTotals = 10_000
	maxFlat   = 10_000
	maxTotal  = 100_000
	maxNested = 20 // brackets, products and quotients, between them
)

const examples = "write dice like 2d6+3, -1d4, 4d6kh3, 1d6!, (1d4+1)/2 or a plain number"

// The words that a stat block puts after its dice. Any other word might change the roll, so it is refused.
const damageWords = "acid|bleed|bludgeoning|cold|damage|electricity|fire|force|healing|lightning|magical|magic|" +
	"mental|necrotic|nonmagical|physical|piercing|poison|precision|psychic|radiant|slashing|sonic|spirit|thunder|" +
	"vitality|void"

var (
	typography = strings.NewReplacer("−", "-", "–", "-", "—", "-", "×", "*", "÷", "/", "≥", ">=")

	signToken   = token(`[+-]|plus\b`)
	scaleToken  = token(`[*x/]`)
	openToken   = token(`\(`)
	closeToken  = token(`\)`)
	numberToken = token(`\d+`)
	labelToken  = token(`\[[^][]*\]|\((?:` + damageWords + `)\)|(?:` + damageWords + `)\b|\.$`)

	poolToken    = token(`(\d*) ?[dw] ?(\d+|%)`) // W is the German for D
	rerollToken  = token(`ro?(\d+)`)
	explodeToken = token(`!!?`)
	keepToken    = token(`(k[hl]?|d[hl])(\d+)|(k[hl]|d[hl])\b`)
	hitsToken    = token(`>= ?(\d+)`)
)

func token(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) }

// Parse reads dice notation in either letter case, with or without spaces:
//
//	2d6+3, d%, 1W6, 1d6 + -1       sums of dice and numbers
//	2d6*2, 1d10x10, (1d4+1)/2      products, and quotients rounded down
//	2d20kh1, 2d20kl1, 4d6dl1       keep or drop the highest or lowest
//	1d6!, 2d6r1, 7d6>=5            explode; reroll a face once; count the dice that show 5 or more
//	7 (2d6) fire, 3d6 [fire]       a stat block's average and labels, which change nothing
func Parse(text string) (*Dice, error) {
	p := &parser{rest: strings.Join(strings.Fields(typography.Replace(strings.ToLower(text))), " ")}
	d, err := p.sum()
	if err != nil {
		return nil, err
	}
	if p.rest != "" {
		return nil, p.notUnderstood()
	}
	return d, nil
}

// parser reads from left to right, with a method for each level of the notation.
type parser struct {
	rest         string
	last         string // the token just read
	dice, nested int    // so far
}

// take reads a token if it comes next, and returns it with its groups. Otherwise it returns nil.
func (p *parser) take(token *regexp.Regexp) []string {
	m := token.FindStringSubmatch(p.rest)
	if m != nil {
		p.last, p.rest = m[0], strings.TrimPrefix(p.rest[len(m[0]):], " ")
	}
	return m
}

func (p *parser) notUnderstood() error {
	switch {
	case p.rest != "":
		return fmt.Errorf("%s is not understood: %s", problem.Quote(p.rest), examples)
	case p.last != "":
		return fmt.Errorf("something is missing after %s: %s", problem.Quote(p.last), examples)
	default:
		return errors.New(examples)
	}
}

// sign reads a + or a -, and returns 1 or -1. It returns 0 if there is neither.
func (p *parser) sign() int {
	m := p.take(signToken)
	switch {
	case m == nil:
		return 0
	case m[0] == "-":
		return -1
	default:
		return 1
	}
}

// sum reads products with signs between them. Each may have a sign of its own too, as in 1d6 + -1.
func (p *parser) sum() (*Dice, error) {
	sum := &Dice{}
	for sign := 1; sign != 0; sign = p.sign() {
		if p.sign() < 0 {
			sign = -sign
		}
		d, err := p.product()
		if err != nil {
			return nil, err
		}
		for _, t := range d.terms {
			t.sign *= sign
			sum.terms = append(sum.terms, t)
		}
		sum.flat += sign * d.flat
		if err := sum.checkLimits(); err != nil {
			return nil, err
		}
	}
	return sum, nil
}

func (d *Dice) checkLimits() error {
	low, high := d.bounds()
	switch {
	case d.flat < -maxFlat || d.flat > maxFlat:
		return errors.New("the number added to dice must be within ±10,000")
	case high-low >= maxTotals:
		return errors.New("a roll may span at most 10,000 different totals: use fewer or smaller dice")
	case low < -maxTotal || high > maxTotal:
		return errors.New("a roll's total must stay within ±100,000")
	}
	return nil
}

// product reads dice that are multiplied or divided by numbers.
func (p *parser) product() (*Dice, error) {
	d, err := p.labelled()
	for err == nil && p.take(scaleToken) != nil {
		operator := p.last
		var by *Dice
		by, err = p.labelled()
		if err == nil {
			d, err = p.scaled(d, operator, by)
		}
	}
	return d, err
}

func (p *parser) scaled(d *Dice, operator string, by *Dice) (*Dice, error) {
	if len(d.terms) == 0 && operator != "/" {
		d, by = by, d
	}
	if len(d.terms) == 0 || len(by.terms) > 0 || by.flat < 1 {
		return nil, fmt.Errorf("%s needs dice and a whole number of at least 1, as in 2d6%s2",
			problem.Quote(operator), operator)
	}
	t := term{sign: 1, inner: d, times: by.flat, over: 1}
	if operator == "/" {
		t.times, t.over = 1, by.flat
	}
	if err := p.nest(); err != nil {
		return nil, err
	}
	if err := d.checkLimits(); err != nil {
		return nil, err
	}
	return &Dice{terms: []term{t}}, nil
}

func (p *parser) nest() error {
	p.nested++
	if p.nested > maxNested {
		return fmt.Errorf("a roll may have at most %d brackets, products and quotients", maxNested)
	}
	return nil
}

// labelled reads an operand, and passes over any labels after it.
func (p *parser) labelled() (*Dice, error) {
	d, err := p.operand()
	for p.take(labelToken) != nil {
		continue
	}
	return d, err
}

// operand reads a pool, a number, or a sum in brackets.
func (p *parser) operand() (*Dice, error) {
	if m := p.take(poolToken); m != nil {
		return p.pool(m[1], m[2])
	}
	if m := p.take(numberToken); m != nil {
		if !labelToken.MatchString(p.rest) && p.take(openToken) != nil {
			return p.withAverage(number(m[0]))
		}
		return Constant(number(m[0])), nil
	}
	if p.take(openToken) != nil {
		return p.bracketed()
	}
	return nil, p.notUnderstood()
}

// bracketed reads what follows an opening bracket.
func (p *parser) bracketed() (*Dice, error) {
	if err := p.nest(); err != nil {
		return nil, err
	}
	d, err := p.sum()
	switch {
	case err != nil:
		return nil, err
	case p.take(closeToken) != nil:
		return d, nil
	case p.rest == "":
		return nil, errors.New(`a "(" is never closed`)
	default:
		return nil, p.notUnderstood()
	}
}

// withAverage reads the dice of a stat block's 7 (2d6). If the number is not their average, it may
// be meant to multiply them, or one of the two is mistyped.
func (p *parser) withAverage(average int) (*Dice, error) {
	d, err := p.bracketed()
	if err != nil {
		return nil, err
	}
	mean := d.Mean()
	if math.Abs(mean-float64(average)) >= 1 && (average != 1 || mean > 1) { // a hit does at least 1
		return nil, fmt.Errorf("%d is not the average of %s, which is %.4g: write %s alone, or (%s)*%d to multiply",
			average, d, mean, d, d, average)
	}
	return d, nil
}

// pool reads what follows the count and the sides of some dice.
func (p *parser) pool(count, sides string) (*Dice, error) {
	dice := pool{count: 1, sides: 100}
	if count != "" {
		dice.count = number(count)
	}
	if sides != "%" {
		dice.sides = number(sides)
	}
	p.dice += dice.count
	switch {
	case dice.count == 0 || dice.sides == 0:
		return nil, errors.New("a roll needs at least one die, of at least one side")
	case p.dice > maxDice:
		return nil, fmt.Errorf("a roll may have at most %d dice", maxDice)
	case dice.sides > maxSides:
		return nil, fmt.Errorf("a die may have at most %d sides", maxSides)
	}
	if err := p.eachDie(&dice); err != nil {
		return nil, err
	}
	if err := p.selection(&dice); err != nil {
		return nil, err
	}
	return plain(dice), nil
}

// eachDie reads the rerolls and the explosion of a pool.
func (p *parser) eachDie(dice *pool) error {
	for m := p.take(rerollToken); m != nil; m = p.take(rerollToken) {
		face := number(m[1])
		if face < 1 || face > dice.sides {
			return fmt.Errorf("%s rerolls a face that a d%d does not have", problem.Quote(m[0]), dice.sides)
		}
		dice.rerolled = append(dice.rerolled, face)
	}
	slices.Sort(dice.rerolled)
	dice.rerolled = slices.Compact(dice.rerolled)
	if p.take(explodeToken) == nil {
		return nil
	}
	if dice.sides == 1 {
		return errors.New("a die of one side would explode for ever")
	}
	dice.explode()
	return nil
}

// selection reads which dice of a pool are kept, or which count as hits.
func (p *parser) selection(dice *pool) error {
	if m := p.take(hitsToken); m != nil {
		dice.hitsOn = number(m[1])
		if dice.hitsOn < 2 || dice.hitsOn > dice.sides || dice.rolls > 0 {
			return fmt.Errorf("%s needs a face from 2 to %d, on dice that do not explode",
				problem.Quote(m[0]), dice.sides)
		}
		return nil
	}
	m := p.take(keepToken)
	if m == nil {
		return nil
	}
	which, keep := m[1]+m[3], 1
	if m[2] != "" {
		keep = number(m[2])
	}
	if strings.HasPrefix(which, "d") {
		keep = dice.count - keep
	}
	if keep < 1 || keep > dice.count {
		return fmt.Errorf("%s must leave from 1 to %d of the dice", problem.Quote(m[0]), dice.count)
	}
	if keep < dice.count {
		dice.keep, dice.lowest = keep, which == "kl" || which == "dh"
	}
	return nil
}

// number reads digits, saturating far above every limit so that sums cannot overflow.
func number(digits string) int {
	n, _ := strconv.ParseUint(digits, 10, 24) // on overflow, the largest 24-bit value
	return int(n)
}
