hit_die: 8
exposure: 17
subclass: Fiend
saves: [wis, cha]
ability: cha
scores:
  str: {1: 8}
  dex: {1: 14}
  con: {1: 14, 4: 15, 12: 17, 16: 19, 19: 20}
  int: {1: 12}
  wis: {1: 10}
  cha: {1: 17, 4: 18, 8: 20}
table:
  armor: {1: 11, 2: 13} # leather, and then Armor of Shadows
  cunning: {2: 1, 11: 2, 20: 4}
ac: <armor + dex>
casting: pact
learns:
  1: [Eldritch Blast, Hex, Hellish Rebuke]
  3: [Burning Hands, Scorching Ray]
  5: [Fireball, Hypnotic Pattern]
  7: [Blight]
  9: [Hold Monster]
forgets:
  5: [Burning Hands, Hellish Rebuke]
features:
  2:
    - {name: Agonizing Blast, boost: {spell: Eldritch Blast, damage: <cha>}}
    - {name: Magical Cunning, slots: {level: "<min((level+1)//2, 5)>", uses: <cunning>}}
  3: [{name: Dark One's Blessing, trait: {kind: dark_ones_blessing, amount: "<max(1, cha + level)>"}}]
  5: [{name: still running, pool: {uses: 2}, casts: Hex}] # one casting now lasts for hours
  6: [{name: Dark One's Own Luck, left_out: true}]
  10: [{name: Fiendish Resilience, resists: fire}]
  11: [{name: level 6 arcanum, pool: {uses: 1}, casts: Circle of Death}]
  13: [{name: level 7 arcanum, pool: {uses: 1}, casts: Finger of Death}]
  14:
    - name: Hurl Through Hell
      pool: {uses: 1}
      actions:
        - cost: free
          when: hit
          if: {not_types: fiend}
          save: {ability: cha, dc: <dc>}
          damage: [{dice: 8d10, type: psychic}]
          lasting: [{conditions: incapacitated, until: source_turn_ends}]
  15: [{name: level 8 arcanum, pool: {uses: 1}, casts: Befuddlement}]
  17: [{name: level 9 arcanum, pool: {uses: 1}, casts: Power Word Kill}]
  19: [{name: Boon of Combat Prowess, trait: {kind: combat_prowess}}]
