# Cantrips, by SRD 5.2.1. spells.go says what the formulas can name.
spells:
  Acid Splash:
    level: 0
    action:
      targets: area
      count: 2
      save: {ability: dex, dc: <dc>}
      damage: [{dice: <tier>d6, type: acid}]
  Chill Touch:
    level: 0
    action:
      attack: {bonus: <hit>}
      damage: [{dice: <tier>d10, type: necrotic}]
      lasting: [{no_healing: true, until: source_turn_ends}]
  Eldritch Blast:
    level: 0
    action:
      times: <tier>
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: 1d10, type: force}]
  Fire Bolt:
    level: 0
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <tier>d10, type: fire}]
  Poison Spray:
    level: 0
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <tier>d12, type: poison}]
  Produce Flame:
    level: 0
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <tier>d8, type: fire}]
  Ray of Frost:
    level: 0
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <tier>d8, type: cold}]
  Sacred Flame:
    level: 0
    action:
      save: {ability: dex, dc: <dc>}
      damage: [{dice: <tier>d8, type: radiant}]
  Shillelagh: # the blow of the staff, which is taken to be enchanted already
    level: 0
    action:
      attack: {bonus: <hit>}
      damage: [{dice: "<1+tier//4>d<(8,10,12,6)[tier-1]>+<mod>", type: force}]
  Shocking Grasp:
    level: 0
    action:
      attack: {bonus: <hit>}
      damage: [{dice: <tier>d8, type: lightning}]
  Sorcerous Burst:
    level: 0
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <tier>d8!, type: thunder}]
  Spare the Dying:
    level: 0
    action:
      targets: touch
      stabilizes: true
  Starry Wisp:
    level: 0
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <tier>d8, type: radiant}]
  True Strike: # with a light crossbow, whose d8 is played as d6+1
    level: 0
    action:
      attack: {bonus: <hit>, ranged: true}
      damage: [{dice: <tier>d6+<mod+1>, type: radiant}]
  Vicious Mockery:
    level: 0
    action:
      save: {ability: wis, dc: <dc>}
      damage: [{dice: <tier>d6, type: psychic}]
      lasting: [{disadvantage: true, until: next_attack_by}]
