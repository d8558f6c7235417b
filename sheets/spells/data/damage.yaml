# Spells that deal damage, by SRD 5.2.1. A small or narrow area has a count, the most that it can catch.
spells:
  Burning Hands:
    level: 1
    action:
      targets: area
      count: 3
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <3+up>d6, type: fire}]
  Chromatic Orb: # it does not leap
    level: 1
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <3+up>d8, type: thunder}]
  Dissonant Whispers:
    level: 1
    action:
      save: {ability: wis, dc: <dc>, half: true}
      damage: [{dice: <3+up>d6, type: psychic}]
  Divine Favor:
    level: 1
    action:
      cost: bonus
      targets: self
      lasting: [{hit_damage: [{dice: 1d4, type: radiant}]}]
  Divine Smite:
    level: 1
    action:
      cost: bonus
      when: hit
      if: {melee: true, weapon: true}
      damage: [{dice: <2+up>d8, type: radiant}]
      riders: [{if: {types: fiend undead}, damage: [{dice: 1d8, type: radiant}]}]
  Guiding Bolt:
    level: 1
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <4+up>d6, type: radiant}]
      lasting: [{exposed: true, until: next_attack_on}]
  Hellish Rebuke:
    level: 1
    action:
      cost: reaction
      when: when_hit
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <2+up>d10, type: fire}]
  Hex: # it follows the caster from target to target, and ends with the fight
    level: 1
    action:
      cost: bonus
      concentration: true
      targets: self
      lasting: [{hit_damage: [{dice: 1d6, type: necrotic}]}]
  Hunter's Mark: # as Hex
    level: 1
    action:
      cost: bonus
      concentration: true
      targets: self
      lasting: [{hit_damage: [{dice: 1d6, type: force}]}]
  Ice Knife: # it bursts on its target alone, and only after a hit
    level: 1
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: 1d10, type: piercing}]
      riders: [{save: {ability: dex, dc: <dc>}, damage: [{dice: <2+up>d6, type: cold}]}]
  Inflict Wounds:
    level: 1
    action:
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <2+up>d10, type: necrotic}]
  Magic Missile:
    level: 1
    action:
      times: <3+up>
      damage: [{dice: 1d4+1, type: force}]
  Ray of Sickness:
    level: 1
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <2+up>d8, type: poison}]
      lasting: [{conditions: poisoned, until: source_turn_ends}]
  Searing Smite:
    level: 1
    action:
      cost: bonus
      when: hit
      if: {melee: true, weapon: true}
      damage: [{dice: <1+up>d6, type: fire}]
      lasting: [{damage: [{dice: <1+up>d6, type: fire}], save: {ability: con, dc: <dc>}}]
  Thunderwave:
    level: 1
    action:
      targets: area
      count: 3
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <2+up>d8, type: thunder}]
  Acid Arrow:
    level: 2
    action:
      attack: {bonus: <hit>, ranged: true, graze: <5*(4+up)//4>}
      damage: [{dice: <4+up>d4, type: acid}]
      lasting: [{damage: [{dice: <2+up>d4, type: acid}], until: bearer_turn_ends}]
  Flaming Sphere:
    level: 2
    action:
      concentration: true
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <2+up>d6, type: fire}]
    again: {cost: bonus}
  Mind Spike:
    level: 2
    action:
      concentration: true
      save: {ability: wis, dc: <dc>, half: true}
      damage: [{dice: <3+up>d8, type: psychic}]
  Moonbeam:
    level: 2
    action:
      concentration: true
      targets: area
      count: 2
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <2+up>d10, type: radiant}]
    again: {cost: action}
  Scorching Ray:
    level: 2
    action:
      times: <3+up>
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: 2d6, type: fire}]
  Shatter:
    level: 2
    action:
      targets: area
      count: 3
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <3+up>d8, type: thunder}]
  Shining Smite:
    level: 2
    action:
      cost: bonus
      when: hit
      concentration: true
      if: {melee: true, weapon: true}
      damage: [{dice: <2+up>d6, type: radiant}]
      lasting: [{exposed: true}]
  Spiritual Weapon:
    level: 2
    action:
      cost: bonus
      concentration: true
      attack: {bonus: <hit>}
      damage: [{dice: <1+up>d8+<mod>, type: force}]
    again: {cost: bonus}
  Call Lightning:
    level: 3
    action:
      concentration: true
      targets: area
      count: 2
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <3+up>d10, type: lightning}]
    again: {cost: action}
  Conjure Animals:
    level: 3
    action:
      concentration: true
      targets: area
      count: 3
      save: {ability: dex, dc: <dc>}
      damage: [{dice: <3+up>d10, type: slashing}]
    again: {cost: free, when: turn_start}
  Fireball:
    level: 3
    action:
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <8+up>d6, type: fire}]
  Lightning Bolt:
    level: 3
    action:
      targets: area
      count: 3
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <8+up>d6, type: lightning}]
  Spirit Guardians:
    level: 3
    action:
      concentration: true
      targets: area
      save: {ability: wis, dc: <dc>, half: true}
      damage: [{dice: <3+up>d8, type: radiant}]
    again: {cost: free, when: turn_start}
  Blight:
    level: 4
    action:
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <8+up>d8, type: necrotic}]
  Ice Storm:
    level: 4
    action:
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <2+up>d10, type: bludgeoning}, {dice: 4d6, type: cold}]
  Phantasmal Killer:
    level: 4
    action:
      concentration: true
      save: {ability: wis, dc: <dc>, half: true}
      damage: [{dice: <4+up>d10, type: psychic}]
      lasting: [{disadvantage: true, save: {ability: wis, dc: <dc>}}]
  Vitriolic Sphere:
    level: 4
    action:
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <10+2*up>d4, type: acid}]
      lasting: [{damage: [{dice: 5d4, type: acid}], until: bearer_turn_ends}]
  Wall of Fire: # foes keep clear of it once it stands
    level: 4
    action:
      concentration: true
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <5+up>d8, type: fire}]
  Cone of Cold:
    level: 5
    action:
      targets: area
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <8+up>d8, type: cold}]
  Flame Strike:
    level: 5
    action:
      targets: area
      count: 3
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <5+up>d6, type: fire}, {dice: <5+up>d6, type: radiant}]
  Insect Plague: # as Wall of Fire
    level: 5
    action:
      concentration: true
      targets: area
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <4+up>d10, type: piercing}]
  Chain Lightning:
    level: 6
    action:
      count: <4+up>
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: 10d8, type: lightning}]
  Circle of Death:
    level: 6
    action:
      targets: area
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <8+2*up>d8, type: necrotic}]
  Disintegrate:
    level: 6
    action:
      save: {ability: dex, dc: <dc>}
      damage: [{dice: <10+3*up>d6+40, type: force}]
      riders: [{if: {dropped: true}, slays: true}]
  Harm: # it cannot take a maximum to 0, so its drain is left out
    level: 6
    action:
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: 14d6, type: necrotic}]
  Sunbeam:
    level: 6
    action:
      concentration: true
      targets: area
      count: 3
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: 6d8, type: radiant}]
      lasting: [{name: Sunbeam glare, conditions: blinded, until: source_turn_starts}]
    again: {cost: action}
  Finger of Death:
    level: 7
    action:
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: 7d8+30, type: necrotic}]
  Fire Storm:
    level: 7
    action:
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: 7d10, type: fire}]
  Befuddlement:
    level: 8
    action:
      save: {ability: int, dc: <dc>, half: true}
      damage: [{dice: 10d12, type: psychic}]
      lasting: [{no_spells: true}]
  Sunburst:
    level: 8
    action:
      targets: area
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: 12d6, type: radiant}]
      lasting: [{conditions: blinded, save: {ability: con, dc: <dc>}}]
  Meteor Swarm:
    level: 9
    action:
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: 20d6, type: fire}, {dice: 20d6, type: bludgeoning}]
  Power Word Kill:
    level: 9
    action:
      riders:
        - {if: {hp_at_most: 100}, slays: true}
        - {if: {hp_above: 100}, damage: [{dice: 12d12, type: psychic}]}
