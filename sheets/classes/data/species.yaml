# What each species of SRD 5.2.1 brings to a fight. Where there is a choice, it is the most usual one.
dragonborn:
  - {name: Damage Resistance, resists: fire}
  - {name: Breath Weapon, left_out: true}
dwarf:
  - {name: Dwarven Resilience, resists: poison}
  - {name: Dwarven Toughness, hp: <level>}
elf:
  - {name: Trance, type: elf}
  - {name: Fey Ancestry, left_out: true}
gnome:
  - {name: Gnomish Cunning, size: small, left_out: true}
goliath:
  - {name: Stone's Endurance, pool: {uses: <pb>}, trait: {kind: deflect, dice: 1d12+<con>}}
halfling:
  - {name: Luck, size: small, trait: {kind: luck}, dying: {character.death_save.reroll_ones: "true"}}
human: []
orc:
  - {name: Relentless Endurance, pool: {uses: 1}, trait: {kind: relentless_endurance}}
tiefling:
  - {name: Fiendish Legacy, resists: fire}
