hit_die: 10
exposure: 40
subclass: Champion
saves: [str, con]
ability: str
mastery: true
scores:
  str: {1: 17, 4: 18, 6: 20}
  dex: {1: 14}
  con: {1: 14, 4: 15, 8: 17, 12: 19, 14: 20}
  int: {1: 8}
  wis: {1: 10, 14: 11, 16: 13, 19: 14}
  cha: {1: 12}
table:
  winds: {1: 2, 4: 3, 10: 4}
  attacks: {5: 2, 11: 3, 20: 4}
  surges: {2: 1, 17: 2}
  rerolls: {9: 1, 13: 2, 17: 3}
  armor: {1: 16, 4: 17, 8: 18} # chain mail, splint and plate
ac: <armor + 1> # Defense
weapons:
  - {name: Greatsword, dice: 2d6, type: slashing, mastery: graze}
features:
  1:
    - name: Second Wind
      pool: {uses: <winds>, short_rest: 1}
      actions: [{cost: bonus, targets: self, healing: 1d10+<level>}]
  2: [{name: Action Surge, pool: {uses: <surges>, short_rest: <surges>}, trait: {kind: action_surge, action: Attack}}]
  3:
    - {name: Improved Critical, crit_on: 19}
    - {name: Remarkable Athlete, trait: {kind: quick_to_act}}
  5: [{name: Fighter's Extra Attack, attacks: <attacks>}]
  7: [{name: Archery, ranged_bonus: 2}]
  9: [{name: Indomitable, pool: {uses: <rerolls>}, trait: {kind: indomitable, amount: <level>}}]
  10:
    - name: Heroic Warrior # the reroll goes on the turn's first attack
      actions: [{cost: free, when: turn_start, targets: self, lasting: [{advantage: true, until: next_attack_by}]}]
  13: [{name: Studied Attacks, left_out: true}]
  15: [{name: Superior Critical, crit_on: 18}]
  18:
    - name: Survivor
      dying: {character.death_save.roll: advantage, character.death_save.crit_on: 18}
      actions: [{cost: free, when: turn_start, targets: self, if: {user_bloodied: true}, healing: <5+con>}]
  19: [{name: Boon of Combat Prowess, trait: {kind: combat_prowess}}]
