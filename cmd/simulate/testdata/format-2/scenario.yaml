version: 1
title: Épreuve of the second format
rulesets:
  - 5e
  - 5e+tiring-falls+secret-saves
  - ruleset.yaml
  - script.star
party:
  level: [3, 4]
  members:
    Mara: {role: fighter, ac: 20, potions: 1}
    Ilse: {role: cleric, medicine: 5+1d4}
    Pim: {role: rogue, attacks: "+7 to hit, 14 (3d6 + 4) piercing"}
monsters:
  gate troll: {base: troll, hp: 60, blast: 3d6 dc 12 recharge 6}
day:
  - 4 goblin warriors + goblin boss
  - short rest
  - gate troll
  - moderate
allies: {wait_for: 1}
foes: {hindered: 20%}
campaign: {days: 3}
runs: 500
seed: 7
charts:
  - {name: lead, kind: bars, measure: deaths, highlight: house, size: square, title: Who dies?}
check:
  baseline: required
  measures: [deaths, falls, turns_lost]
  expect:
    - {name: No meat grinder, reason: The party should last., measure: deaths, max: 6}
