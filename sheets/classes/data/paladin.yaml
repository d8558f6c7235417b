hit_die: 10
exposure: 40
subclass: Devotion
saves: [wis, cha]
ability: cha
mastery: true
scores:
  str: {1: 17, 4: 18, 8: 20}
  dex: {1: 10}
  con: {1: 13, 4: 14}
  int: {1: 8}
  wis: {1: 12}
  cha: {1: 15, 12: 17, 16: 19, 19: 20}
table:
  channels: {3: 2, 11: 3}
  armor: {1: 16, 4: 17, 8: 18} # chain mail, splint and plate
  defense: {2: 1}
ac: <armor + defense + 2>
weapons:
  - {name: Longsword, dice: 1d8, type: slashing, mastery: sap}
casting: half
learns:
  1: [Divine Smite, Cure Wounds]
  5: [Lesser Restoration]
  9: [Revivify, Aid]
  13: [Death Ward]
  17: [Greater Restoration]
features:
  1:
    - name: Lay On Hands # enough to get someone up, or about half of what is there
      pool: {uses: <5*level>}
      actions: [{cost: bonus, spends: 5, targets: touch, healing: "5"}]
  2: [{name: Paladin's Smite, pool: {uses: 1}, casts: Divine Smite}]
  3:
    - name: Sacred Weapon
      pool: {name: Channel Divinity, uses: <channels>, short_rest: 1}
      actions: [{cost: free, when: turn_start, targets: self, lasting: [{attack_dice: "<max(1, cha)>"}]}]
  4:
    - name: Lay On Hands (more)
      actions: [{cost: bonus, pool: Lay On Hands, spends: <level//2*5>, targets: touch, healing: <level//2*5>}]
  5: [{name: Extra Attack, attacks: 2}]
  6: [{name: Aura of Protection, trait: {kind: aura_of_protection, amount: "<max(1, cha)>"}}]
  7: [{name: Aura of Devotion, immune_to: charmed}] # for the paladin alone
  9: [{name: Abjure Foes, left_out: true}]
  10: [{name: Aura of Courage, immune_to: frightened}] # for the paladin alone
  11: [{name: Radiant Strikes, melee_damage: [{dice: 1d8, type: radiant}]}]
  14:
    - name: Restoring Touch
      actions:
        - cost: bonus
          pool: Lay On Hands
          spends: 5
          targets: touch
          cures: blinded charmed frightened paralyzed stunned
  15: [{name: Smite of Protection, left_out: true}]
  19: [{name: Boon of Combat Prowess, trait: {kind: combat_prowess}}]
  20:
    - name: Holy Nimbus
      pool: {uses: 1}
      actions:
        - {cost: bonus, targets: self, lasting: [{name: Holy Nimbus}]}
        - name: Holy light
          cost: free
          when: turn_end
          while: Holy Nimbus
          targets: area
          damage: [{dice: <cha+pb>, type: radiant}]
