hit_die: 8
exposure: 30
subclass: Open Hand
saves: [str, dex]
ability: wis
scores:
  str: {1: 12}
  dex: {1: 17, 4: 18, 8: 20, 20: 24}
  con: {1: 14}
  int: {1: 10}
  wis: {1: 14, 4: 15, 12: 17, 16: 19, 19: 20, 20: 24}
  cha: {1: 8}
table:
  die: {1: 6, 5: 8, 11: 10, 17: 12}
  flurry: {2: 2, 10: 3}
ac: <10 + dex + wis>
weapons:
  - {name: Quarterstaff, dice: "1d<max(8, die)>", type: bludgeoning}
features:
  1:
    - name: Martial Arts
      actions:
        - {cost: bonus, attack: {bonus: <pb+dex+magic>}, damage: [{dice: 1d<die>+<dex+magic>, type: bludgeoning}]}
  2:
    - name: Flurry of Blows
      pool: {name: Focus Points, uses: <level>, short_rest: <level>}
      actions: [{cost: bonus, routine: [{count: <flurry>, of: [Martial Arts]}]}]
    - {name: Uncanny Metabolism, pool: {name: Focus Points, uses: <level>}} # its points, and not its healing
  3:
    - name: Deflect Attacks
      trait: {kind: deflect, dice: 1d10+<dex+level>, types: bludgeoning piercing slashing}
    - {name: Open Hand Technique, left_out: true}
  5:
    - {name: Extra Attack, attacks: 2}
    - name: Stunning Strike
      actions:
        - cost: free
          when: hit
          once_a_round: true
          pool: Focus Points
          if: {melee: true}
          save: {ability: con, dc: <dc>}
          lasting: [{conditions: stunned, until: source_turn_starts}]
  6:
    - name: Martial Arts # with Empowered Strikes
      actions: [{cost: bonus, attack: {bonus: <pb+dex+magic>}, damage: [{dice: 1d<die>+<dex+magic>, type: force}]}]
    - name: Wholeness of Body
      pool: {uses: "<max(1, wis)>"}
      actions: [{cost: bonus, targets: self, healing: 1d<die>+<wis>}]
  7: [{name: Evasion, trait: {kind: evasion}}]
  10: [{name: Self-Restoration, left_out: true}]
  13: [{name: Deflect Attacks, trait: {kind: deflect, dice: 1d10+<dex+level>}}] # of any type
  14:
    - name: Disciplined Survivor
      saves: [con, int, wis, cha]
      death_saves: <pb> # they are saving throws too
      trait: {kind: indomitable, pool: Focus Points}
  17: [{name: Quivering Palm, left_out: true}]
  18:
    - name: Superior Defense
      actions:
        - cost: free
          when: turn_start
          pool: Focus Points
          spends: 3
          targets: self
          lasting:
            - resists: acid bludgeoning cold fire lightning necrotic piercing poison psychic radiant slashing thunder
              ends_with_source: true
  19: [{name: Boon of Combat Prowess, trait: {kind: combat_prowess}}]
