hit_die: 12
exposure: 45
subclass: Berserker
saves: [str, con]
ability: str
mastery: true
scores:
  str: {1: 17, 4: 18, 8: 20, 20: 24}
  dex: {1: 13, 4: 14}
  con: {1: 15, 12: 17, 16: 19, 19: 20, 20: 24}
  int: {1: 10}
  wis: {1: 12}
  cha: {1: 8}
table:
  rages: {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}
  rage_damage: {1: 2, 9: 3, 16: 4}
  armor: {4: 14, 8: 15} # scale mail, and then half plate
ac: <max(10 + dex + con, armor + min(dex, 2))>
weapons:
  - {name: Greataxe, dice: 1d12, type: slashing}
features:
  1:
    - name: Rage
      pool: {uses: <rages>, short_rest: 1}
      actions:
        - cost: bonus
          targets: self
          lasting:
            - {resists: bludgeoning piercing slashing, hit_damage: [{dice: <rage_damage>}], ends_with_source: true}
  2:
    - name: Reckless Attack # until they are bloodied
      actions:
        - cost: free
          when: turn_start
          targets: self
          if: {user_healthy: true}
          lasting: [{advantage: true, exposed: true, until: bearer_turn_starts}]
    - {name: Danger Sense, trait: {kind: danger_sense}}
  3:
    - name: Frenzy
      actions:
        - cost: free
          when: hit
          once_a_round: true
          while: Rage
          if: {advantage: true}
          damage: [{dice: <rage_damage>d6}]
  5: [{name: Extra Attack, attacks: 2}]
  6: [{name: Mindless Rage, immune_to: charmed frightened}] # in a rage or not
  7: [{name: Feral Instinct, trait: {kind: quick_to_act}}]
  9: [{name: Brutal Strike, left_out: true}]
  10: [{name: Retaliation, retaliates: true}]
  11: [{name: Relentless Rage, trait: {kind: relentless_rage, amount: <2*level>, action: Rage}}]
  14:
    - name: Intimidating Presence
      pool: {uses: 1}
      actions:
        - cost: bonus
          targets: area
          save: {ability: wis, dc: <dc>}
          lasting: [{conditions: frightened, save: {ability: wis, dc: <dc>}}]
  15: [{name: Persistent Rage, pool: {name: Rage, uses: <rages>}}]
  19: [{name: Boon of Combat Prowess, trait: {kind: combat_prowess}}]
