version: 1
title: Épreuve of the first format
rulesets:
  - 5e
  - ruleset.yaml
  - script.star
  - name: gritty
    base: severe-injury
    death_save: {dc: 11..12}
character:
  con: 1
  hero_dice: 1
  hero_die_at: best
fight:
  hit_chance: 0%..25% by 25%
rules:
  massive_damage: false
runs: 1_000
seed: 7
check:
  tolerance: 0.001pp
  mean_tolerance: 0.01%
  expect:
    - {ruleset: 5e, where: {fight.hit_chance: 0%}, measure: survival, min: 59%, max: 60%}
    - {measure: survival, falls_with: fight.hit_chance}
    - {ruleset: house, measure: survival, against: 5e, min: -50pp}
