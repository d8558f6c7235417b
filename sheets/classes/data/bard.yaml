hit_die: 8
exposure: 17
subclass: Lore
saves: [dex, cha]
ability: cha
scores:
  str: {1: 8}
  dex: {1: 14, 16: 16}
  con: {1: 13, 4: 14, 12: 16}
  int: {1: 12}
  wis: {1: 10}
  cha: {1: 17, 4: 18, 8: 20}
table:
  die: {1: 6, 5: 8, 10: 10, 15: 12}
  armor: {1: 11, 3: 12} # leather, and then studded
  font: {5: 1} # Font of Inspiration
ac: <armor + dex>
weapons:
  - {name: Dagger, dice: 1d4, type: piercing, finesse: true}
casting: full
learns:
  1: [Vicious Mockery, True Strike, Healing Word, Dissonant Whispers, Thunderwave, Faerie Fire]
  3: [Shatter, Hold Person]
  4: [Lesser Restoration]
  5: [Hypnotic Pattern]
  6: [Fireball, Mass Healing Word]
  7: [Phantasmal Killer]
  9: [Hold Monster, Mass Cure Wounds]
  10: [Revivify, Cone of Cold]
  11: [Chain Lightning]
  13: [Finger of Death]
  15: [Power Word Stun]
  17: [Power Word Kill]
  20: [Power Word Heal]
forgets:
  9: [Thunderwave, Faerie Fire, Hold Person]
features:
  1:
    - name: Bardic Inspiration
      pool: {uses: "<max(1, cha)>", short_rest: "<font * max(1, cha)>"}
      actions: [{cost: bonus, targets: ally, lasting: [{inspiration: 1d<die>}]}]
  3: [{name: Cutting Words, trait: {kind: cutting_words, dice: 1d<die>, pool: Bardic Inspiration}}]
  7: [{name: Countercharm, left_out: true}]
  14: [{name: Peerless Skill, left_out: true}]
  18: [{name: Superior Inspiration, left_out: true}]
  19: [{name: Boon of Spell Recall, slots: {level: 3, uses: 3}}]
