# Enemies go on attacking a character who is down, in each of the fight's last five rounds.
title: What if enemies attack the downed?
rulesets: [5e, severe-injury, vf5e]
fight:
  hit_chance: 0%..100% by 10%
  hit: [melee, ranged]
medic:
  bonus: 4
check:
  expect:
    - {measure: survival, falls_with: fight.hit_chance}
