# Spells that hinder a foe or take it out of the fight, by SRD 5.2.1.
spells:
  Bane:
    level: 1
    action:
      concentration: true
      count: <3+up>
      save: {ability: cha, dc: <dc>}
      lasting: [{attack_dice: -1d4, save_dice: -1d4}]
  Command: # "Halt"
    level: 1
    action:
      count: <1+up>
      save: {ability: wis, dc: <dc>}
      lasting: [{loses_turn: 100, until: bearer_turn_ends}]
  Entangle:
    level: 1
    action:
      concentration: true
      targets: area
      save: {ability: str, dc: <dc>}
      lasting: [{conditions: restrained, escape: <dc>}]
  Faerie Fire:
    level: 1
    action:
      concentration: true
      targets: area
      save: {ability: dex, dc: <dc>}
      lasting: [{exposed: true}]
  Hideous Laughter: # damage ends it, where the book gives a save with advantage
    level: 1
    action:
      concentration: true
      count: <1+up>
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: prone incapacitated, ends_on_damage: true, save: {ability: wis, dc: <dc>}}]
  Sleep:
    level: 1
    action:
      concentration: true
      targets: area
      count: 2
      if: {not_types: elf undead construct elemental}
      save: {ability: wis, dc: <dc>}
      lasting:
        - conditions: incapacitated
          ends_on_damage: true
          save: {ability: wis, dc: <dc>}
          worsens: {name: Sleep, conditions: unconscious, ends_on_damage: true}
  Blindness/Deafness:
    level: 2
    action:
      count: <1+up>
      save: {ability: con, dc: <dc>}
      lasting: [{conditions: blinded, save: {ability: con, dc: <dc>}}]
  Hold Person:
    level: 2
    action:
      concentration: true
      count: <1+up>
      if: {types: humanoid}
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: paralyzed, save: {ability: wis, dc: <dc>}}]
  Web:
    level: 2
    action:
      concentration: true
      targets: area
      save: {ability: dex, dc: <dc>}
      lasting: [{conditions: restrained, escape: <dc>}]
  Fear: # whoever runs is soon out of sight, and saves again
    level: 3
    action:
      concentration: true
      targets: area
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: frightened, loses_turn: 100, save: {ability: wis, dc: <dc>}}]
  Hypnotic Pattern:
    level: 3
    action:
      concentration: true
      targets: area
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: charmed incapacitated, ends_on_damage: true}]
  Slow:
    level: 3
    action:
      concentration: true
      targets: area
      count: 6
      save: {ability: wis, dc: <dc>}
      lasting: [{slowed: true, ac: -2, no_reactions: true, save: {ability: wis, dc: <dc>}}]
  Banishment:
    level: 4
    action:
      concentration: true
      count: <1+up>
      save: {ability: cha, dc: <dc>}
      lasting: [{conditions: incapacitated, away: true, rounds: 10}]
  Confusion:
    level: 4
    action:
      concentration: true
      targets: area
      count: 3
      save: {ability: wis, dc: <dc>}
      lasting: [{loses_turn: 80, no_reactions: true, save: {ability: wis, dc: <dc>}}]
  Hold Monster:
    level: 5
    action:
      concentration: true
      count: <1+up>
      save: {ability: wis, dc: <dc>}
      lasting: [{conditions: paralyzed, save: {ability: wis, dc: <dc>}}]
  Power Word Stun:
    level: 8
    action:
      if: {hp_at_most: 150}
      lasting: [{conditions: stunned, save: {ability: con, dc: <dc>}}]
