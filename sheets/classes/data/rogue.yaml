hit_die: 8
exposure: 20
subclass: Thief
saves: [dex, int]
ability: dex
mastery: true
scores:
  str: {1: 12}
  dex: {1: 17, 4: 18, 8: 20}
  con: {1: 14, 4: 15, 10: 17, 12: 19, 16: 20}
  int: {1: 14}
  wis: {1: 10, 16: 11, 19: 12}
  cha: {1: 8}
table:
  armor: {1: 11, 3: 12} # leather, and then studded
ac: <armor + dex>
weapons:
  - {name: Shortsword, dice: 1d6, type: piercing, finesse: true, mastery: vex}
  - {name: Dagger, dice: 1d4, type: piercing, finesse: true, mastery: nick, off_hand: true}
features:
  1:
    - name: Sneak Attack
      actions:
        - cost: free
          when: hit
          once_a_round: true
          if: {flanked: true, weapon: true}
          damage: [{dice: <(level+1)//2>d6}]
    - {name: Alert, initiative: <pb>}
  3:
    - name: Steady Aim
      actions: [{cost: bonus, targets: self, lasting: [{advantage: true, until: next_attack_by}]}]
  5: [{name: Uncanny Dodge, trait: {kind: uncanny_dodge}}] # every die goes on damage, and none on Cunning Strike
  7: [{name: Evasion, trait: {kind: evasion}}]
  15: [{name: Slippery Mind, saves: [wis, cha]}]
  17: [{name: Thief's Reflexes, left_out: true}]
  18: [{name: Elusive, trait: {kind: elusive}}]
  19: [{name: Boon of Combat Prowess, trait: {kind: combat_prowess}}]
  20: [{name: Stroke of Luck, left_out: true}]
