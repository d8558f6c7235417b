hit_die: 8
exposure: 25
subclass: Life
saves: [wis, cha]
ability: wis
medicine: true
scores:
  str: {1: 13}
  dex: {1: 10}
  con: {1: 15, 4: 16, 12: 18, 16: 20}
  int: {1: 8}
  wis: {1: 17, 4: 18, 8: 20}
  cha: {1: 12}
table:
  channels: {2: 2, 6: 3, 18: 4}
  spark: {2: 1, 7: 2, 13: 3, 18: 4}
  armor: {1: 13, 3: 16} # a chain shirt, and then a Protector's chain mail
  nimble: {1: 2, 3: 0} # the most that DEX adds in it
ac: <armor + min(dex, nimble) + 2>
weapons:
  - {name: Mace, dice: 1d6, type: bludgeoning}
casting: full
learns:
  1: [Sacred Flame, Spare the Dying, Healing Word, Cure Wounds, Bless, Guiding Bolt]
  3: [Spiritual Weapon, Lesser Restoration]
  5: [Spirit Guardians, Mass Healing Word, Revivify, Aid]
  9: [Death Ward, Flame Strike, Mass Cure Wounds, Greater Restoration]
  11: [Heal, Harm]
  13: [Fire Storm]
  15: [Sunburst, Heroes' Feast]
  17: [Mass Heal]
features:
  2:
    - name: Channel Divinity
      pool: {uses: <channels>, short_rest: 1}
      actions: [{name: Divine Spark, magical: true, targets: ally, healing: <spark>d8+<wis>}]
    - name: Turn Undead
      actions:
        - pool: Channel Divinity
          magical: true
          targets: area
          if: {types: undead}
          save: {ability: wis, dc: <dc>}
          lasting: [{conditions: frightened incapacitated, ends_on_damage: true, ends_with_source: true}]
  3:
    - {name: Disciple of Life, boost: {heals_more: 2}}
    - name: Preserve Life # shared between two, which seldom takes either past half their HP
      actions:
        - {pool: Channel Divinity, magical: true, targets: ally, count: 2, if: {bloodied: true}, healing: <5*level//2>}
  5:
    - name: Turn Undead # with Sear Undead
      actions:
        - pool: Channel Divinity
          magical: true
          targets: area
          if: {types: undead}
          save: {ability: wis, dc: <dc>}
          damage: [{dice: "<max(1, wis)>d8", type: radiant}]
          lasting: [{conditions: frightened incapacitated, ends_on_damage: true, ends_with_source: true}]
  6: [{name: Blessed Healer, left_out: true}]
  7: [{name: Potent Spellcasting, boost: {cantrips: true, damage: <wis>}}]
  10: [{name: Divine Intervention, slots: {level: 5, uses: 1}}]
  14: [{name: Improved Blessed Strikes, left_out: true}]
  17: [{name: Supreme Healing, boost: {most_healing: true}}]
  19: [{name: Boon of Spell Recall, slots: {level: 3, uses: 3}}]
