# Where a source is silent we chose a reading. Each ruleset here takes the other side of one.
# The day is a busy one, so that every reading has something to act on.
# The readings that scenario keys change are a flag away: `--set character.shield=magic`,
# `--set rest.restoration=1` and `--set fight.damage=4d6+3`.
title: How far does each reading move the numbers?
rulesets:
  - severe-injury
  - {name: si-exhaustion-counts, label: "SI: exhaustion counts", base: severe-injury, exhaustion.effect: disadvantage}
  - {name: si-retry-to-wake, label: "SI: retry to wake", base: severe-injury, awake.retry: true}
  - {name: si-three-marks-cost-more, label: "SI: three marks cost more", base: severe-injury, recovery.days: [1, 3, 7, 14]}
  - {name: si-20-is-two-successes, label: "SI: a 20 is two successes", base: severe-injury, death_save.natural_20: double}
  - {name: si-no-massive-damage, label: "SI: no massive damage", base: severe-injury, massive_damage: false}
  - vf5e
  - {name: vf-bonuses-count, label: "VF: bonuses count", base: vf5e, death_save.unmodified: false}
  - {name: vf-failures-cleared, label: "VF: failures cleared", base: vf5e, death_save.keep_failures: false}
  - {name: vf-no-wild-shape, label: "VF: no Wild Shape", base: vf5e, awake.wild_shape: false}
  - {name: vf-no-massive-damage, label: "VF: no massive damage", base: vf5e, massive_damage: false}
character:
  max_hp: 14
  wild_shapes: 1
  death_save: {bonus: 1}
falls: 2
fight:
  hit_chance: 10%
medic:
  bonus: 2
  arrives: 2
