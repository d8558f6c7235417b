version: 1
title: Épreuve of the third format
rulesets:
  - 5e
  - {name: frail, base: vf5e, party.members.Mara.max_hp: 20}
  - pf2e
party:
  level: 3
  members:
    Mara: {role: fighter, ac: 20, con: 16}
    Ilse: cleric
    Dr. Bones: Sorcerer 2/Warlock 1
    Guest: {sheet: sheet.json}
monsters:
  gate troll: {base: troll, hp: 60, blast: 3d6 fire dc 12 recharge 6}
  marsh hound:
    statblock: |
      Marsh Hound
      Medium Beast, Unaligned
      AC 13
      HP 19 (3d8 + 6)
      Speed 40 ft.
      STR 14 (+2) DEX 14 (+2) CON 14 (+2) INT 3 (-4) WIS 12 (+1) CHA 6 (-2)
      CR 1/2
      Actions
      Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d4 + 2) Piercing damage.
adventure:
  - {name: Ambush, foes: 1d4 goblin warriors + 2 marsh hounds, surprise: party}
  - short rest
  - moderate
  - long rest
  - level up
  - 2 × CR 1
  - {name: The gate, foes: gate troll + ghoul (2014), rounds: 6}
foes: {play: [usual, ruthless]}
runs: 100
seed: 7
charts:
  - {name: lead, kind: bars, measure: deaths, title: Who dies?}
check:
  measures: [deaths, tpk]
  expect:
    - {measure: deaths, max: 12}
