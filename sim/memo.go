package sim

import (
	"cmp"

	"deathsdoor/sim/chain"
)

// Memo saves a compile from running a costly part of a step more than once for each key. A step must
// ask no choice after the part.
type Memo[K, V comparable] struct {
	known map[K][]outcome[V]
	inner Table
}

type outcome[V comparable] struct {
	value  V
	counts chain.Counts
	chance float64
}

// Do returns part's result, which may depend only on key and on what its table answers.
func (m *Memo[K, V]) Do(t *Table, key K, part func(t *Table) V) V {
	if t.hand != nil {
		return part(t)
	}
	outcomes, ok := m.known[key]
	if !ok {
		outcomes = m.learn(t, part)
		if m.known == nil {
			m.known = map[K][]outcome[V]{}
		}
		m.known[key] = outcomes
	}
	if outcomes == nil {
		return part(t)
	}
	if t.forks.fresh() {
		for i, o := range outcomes {
			t.forks.add(i, o.chance)
		}
	}
	o := outcomes[t.forks.take()]
	for counter, n := range o.counts {
		t.Count(counter, int(n))
	}
	return o.value
}

// learn follows every way through a part and merges those that end alike. It returns nil for a part
// that fails, or that asks a choice: the best option depends on more than the key.
func (m *Memo[K, V]) learn(t *Table, part func(t *Table) V) []outcome[V] {
	asked := false
	inner := &m.inner
	inner.learning, inner.stopped, inner.err = true, t.stopped, nil
	inner.forks.reset()
	inner.choose = func(Question) int {
		asked = true
		return 0
	}
	var outcomes []outcome[V]
	place := map[outcome[V]]int{}
	for more := true; more; more = inner.forks.next() {
		inner.beginStep()
		o := outcome[V]{value: part(inner)}
		t.Fail(cmp.Or(inner.err, t.stopped()))
		if asked || t.err != nil {
			return nil
		}
		o.counts = inner.counts
		i, ok := place[o]
		if !ok {
			i = len(outcomes)
			place[o] = i
			outcomes = append(outcomes, o)
		}
		_, chance := inner.forks.sinceLastChoice(0, inner.forks.depth)
		outcomes[i].chance += chance
	}
	return outcomes
}
