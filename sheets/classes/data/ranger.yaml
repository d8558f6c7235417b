hit_die: 10
exposure: 20
subclass: Hunter
saves: [str, dex]
ability: wis
mastery: true
scores:
  str: {1: 12}
  dex: {1: 17, 4: 18, 8: 20}
  con: {1: 14}
  int: {1: 8}
  wis: {1: 14, 4: 15, 12: 17, 16: 19, 19: 20}
  cha: {1: 10}
table:
  marks: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
ac: <12 + dex> # studded leather
weapons:
  - {name: Longbow, dice: 1d8, type: piercing, ranged: true}
casting: half
learns:
  1: [Hunter's Mark, Cure Wounds]
  5: [Lesser Restoration]
  9: [Conjure Animals, Revivify, Aid]
  17: [Greater Restoration]
features:
  1:
    - {name: Favored Enemy, pool: {uses: <marks>}, casts: Hunter's Mark}
    - {name: Alert, initiative: <pb>}
  2: [{name: Archery, ranged_bonus: 2}]
  3:
    - name: Colossus Slayer
      actions: [{cost: free, when: hit, once_a_round: true, if: {hurt: true, weapon: true}, damage: [{dice: 1d8}]}]
  5: [{name: Extra Attack, attacks: 2}]
  7: [{name: Defensive Tactics, left_out: true}]
  10:
    - name: Tireless # used before a fight
      pool: {uses: "<max(1, wis)>"}
      actions: [{cost: free, when: fight_start, targets: self, temp_hp: 1d8+<wis>}]
  11: [{name: Superior Hunter's Prey, left_out: true}]
  13: [{name: Relentless Hunter, left_out: true}]
  14:
    - name: Nature's Veil
      pool: {uses: "<max(1, wis)>"}
      actions: [{cost: bonus, targets: self, lasting: [{conditions: invisible, until: bearer_turn_ends}]}]
  15: [{name: Superior Hunter's Defense, trait: {kind: uncanny_dodge}}] # against attacks alone
  17: [{name: Precise Hunter, boost: {spell: Hunter's Mark, advantage: true}}]
  19: [{name: Boon of Combat Prowess, trait: {kind: combat_prowess}}]
  20: [{name: Foe Slayer, left_out: true}]
