# Spells that monsters cast and the classes' builds do not, by SRD 5.2.1.
spells:
  Charm Person: # the save has no advantage for the fight
    level: 1
    action:
      count: <1+up>
      if: {types: humanoid}
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: charmed, ends_on_damage: true}]
  Calm Emotions:
    level: 2
    action:
      concentration: true
      targets: area
      if: {types: humanoid}
      save: {ability: cha, dc: <dc>}
      lasting: [{loses_turn: 100, ends_on_damage: true}]
  Heat Metal: # the target does not drop what burns it
    level: 2
    action:
      concentration: true
      damage: [{dice: <2+up>d8, type: fire}]
      riders: [{save: {ability: con, dc: <dc>}, lasting: [{disadvantage: true, until: source_turn_starts}]}]
    again: {cost: bonus}
  Invisibility:
    level: 2
    action:
      concentration: true
      targets: self
      lasting: [{conditions: invisible, until: next_attack_by}]
  Ray of Enfeeblement:
    level: 2
    action:
      concentration: true
      save: {ability: con, dc: <dc>}
      lasting: [{damage_dice: -1d8, save: {ability: con, dc: <dc>}}]
  Suggestion: # "Stay out of this"
    level: 2
    action:
      concentration: true
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: charmed, loses_turn: 100, ends_on_damage: true}]
  Dispel Magic: # it needs no check
    level: 3
    action:
      dispels: true
  Charm Monster: # as Charm Person
    level: 4
    action:
      count: <1+up>
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: charmed, ends_on_damage: true}]
  Cloudkill: # foes get clear of it after one breath
    level: 5
    action:
      concentration: true
      targets: area
      save: {ability: con, dc: <dc>, half: true}
      damage: [{dice: <5+up>d8, type: poison}]
  Dominate Person: # the target stands idle and does not turn on its friends, and damage frees it
    level: 5
    action:
      concentration: true
      if: {types: humanoid}
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: charmed, loses_turn: 100, ends_on_damage: true}]
  Telekinesis:
    level: 5
    action:
      concentration: true
      if: {size: huge}
      save: {ability: str, dc: <dc>}
      lasting: [{name: Telekinetic grip, conditions: restrained, until: source_turn_ends}]
    again: {cost: action}
  Blade Barrier: # foes keep clear of it once it stands
    level: 6
    action:
      concentration: true
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: 6d10, type: force}]
  Wall of Ice: # as Blade Barrier
    level: 6
    action:
      concentration: true
      targets: area
      save: {ability: dex, dc: <dc>, half: true}
      damage: [{dice: <10+2*up>d6, type: cold}]
  Dominate Monster: # as Dominate Person
    level: 8
    action:
      concentration: true
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: charmed, loses_turn: 100, ends_on_damage: true}]

# The first three take too long to cast. Darkness and fog blind both sides alike.
no_bearing: [Animate Dead, Create Undead, Control Water, Darkness, Fog Cloud]
