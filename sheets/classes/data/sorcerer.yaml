hit_die: 6
exposure: 15
subclass: Draconic # fire
saves: [con, cha]
ability: cha
scores:
  str: {1: 10}
  dex: {1: 13, 4: 14}
  con: {1: 15, 12: 17, 16: 19, 19: 20}
  int: {1: 8}
  wis: {1: 12}
  cha: {1: 17, 4: 18, 8: 20}
table:
  scales: {3: 1} # Draconic Resilience
  # The slots that a day's Sorcery Points buy, with those of Sorcerous Restoration. None go on Metamagic.
  bought: {2: 1, 7: 2, 14: 3, 19: 4}
  bought_level: {2: 1, 3: 2, 5: 3, 9: 4, 10: 5}
ac: <10 + dex + scales * cha>
casting: full
learns:
  1: [Fire Bolt, Sorcerous Burst, Shield, Burning Hands, Chromatic Orb]
  3: [Scorching Ray, Shatter]
  5: [Fireball]
  6: [Counterspell]
  7: [Blight]
  9: [Cone of Cold, Hold Monster]
  11: [Chain Lightning, Disintegrate]
  13: [Finger of Death, Fire Storm]
  15: [Sunburst]
  17: [Meteor Swarm, Power Word Kill]
features:
  1:
    - name: Innate Sorcery # without its 1 on the DC
      pool: {uses: 2}
      actions: [{cost: bonus, targets: self, lasting: [{advantage: true}]}]
  2: [{name: Font of Magic, slots: {level: <bought_level>, uses: <bought>}}]
  3: [{name: Draconic Resilience, hp: <level>}]
  6: [{name: Elemental Affinity, resists: fire, boost: {type: fire, damage: <cha>}}]
  18: [{name: Dragon Companion, left_out: true}]
  19: [{name: Boon of Spell Recall, slots: {level: 3, uses: 3}}]
