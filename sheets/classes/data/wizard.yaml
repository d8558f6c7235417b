hit_die: 6
exposure: 15
subclass: Evo # Evoker, or School of Evocation
saves: [int, wis]
ability: int
scores:
  str: {1: 8}
  dex: {1: 13, 4: 14}
  con: {1: 15, 12: 17, 16: 19, 19: 20}
  int: {1: 17, 4: 18, 8: 20}
  wis: {1: 12}
  cha: {1: 10}
ac: <13 + dex> # Mage Armor
casting: full
learns:
  1: [Fire Bolt, Ray of Frost, Mage Armor, Shield, Magic Missile, Burning Hands, Sleep]
  3: [Scorching Ray, Shatter, Web]
  5: [Fireball, Hypnotic Pattern]
  6: [Counterspell]
  7: [Ice Storm, Blight]
  9: [Cone of Cold, Hold Monster]
  11: [Chain Lightning, Disintegrate]
  13: [Finger of Death]
  15: [Sunburst]
  17: [Meteor Swarm, Power Word Kill]
forgets:
  5: [Sleep]
  9: [Burning Hands, Web]
features:
  1: [{name: Arcane Recovery, slots: {level: "<min((level+1)//2, 5)>", uses: "<max(1, (level+1)//10)>"}}]
  3: [{name: Potent Cantrip, boost: {cantrips: true, potent: true}}]
  10: [{name: Empowered Evocation, boost: {damage: <int>}}] # on spells of every school
  14: [{name: Overchannel, left_out: true}]
  18: [{name: Spell Mastery, left_out: true}]
  19: [{name: Boon of Spell Recall, slots: {level: 3, uses: 3}}]
