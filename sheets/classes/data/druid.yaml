hit_die: 8
exposure: 20
subclass: Land # arid
saves: [int, wis]
ability: wis
medicine: true
scores:
  str: {1: 8}
  dex: {1: 13, 4: 14}
  con: {1: 15, 12: 17, 16: 19, 19: 20}
  int: {1: 12}
  wis: {1: 17, 4: 18, 8: 20}
  cha: {1: 10}
table:
  shapes: {2: 2, 6: 3, 17: 4}
  armor: {1: 11, 3: 14, 8: 15} # leather, and then a Warden's scale mail and half plate
ac: <armor + min(dex, 2) + 2>
weapons:
  - {name: Sickle, dice: 1d4, type: slashing}
casting: full
learns:
  1: [Shillelagh, Produce Flame, Spare the Dying, Healing Word, Cure Wounds, Entangle, Thunderwave]
  3: [Fire Bolt, Moonbeam, Flaming Sphere, Lesser Restoration]
  5: [Fireball, Call Lightning, Revivify]
  7: [Blight, Ice Storm]
  9: [Cone of Cold, Mass Cure Wounds, Greater Restoration]
  11: [Heal, Sunbeam]
  13: [Fire Storm]
  15: [Sunburst, Befuddlement]
  17: [Foresight]
forgets:
  3: [Produce Flame]
  9: [Entangle, Flaming Sphere]
features:
  2: [{name: Wild Shape, dying: {character.wild_shapes: <shapes>}}]
  3: [{name: Land's Aid, left_out: true}] # the uses of Wild Shape are kept for a fall
  6: [{name: Natural Recovery, slots: {level: "<min((level+1)//2, 5)>", uses: 2}}]
  7: [{name: Potent Spellcasting, boost: {cantrips: true, damage: <wis>}}]
  10: [{name: Nature's Ward, immune_to: poisoned, resists: fire}]
  14: [{name: Nature's Sanctuary, left_out: true}]
  19: [{name: Boon of Spell Recall, slots: {level: 3, uses: 3}}]
