# A failure is the source's Death Mark, and a success its Stabilization Mark.
# Keys that are not set here are as in 5e. `simulate keys` lists them all.
title: Severe Injury, Dying, and Death
label: Severe Injury
summary: You fight on at 0 HP and death comes a turn late, but recovery takes days.
source: "\"Severe Injury, Dying, and Death\", by DMJ on the Gamers' Plane forum, 2017"
base: 5e
zero_hp_state: true
death_save:
  resolve: next_turn
awake:
  rule: con_save
  last_stand: 1d3
medic:
  rule: marks
  dc: 5
  dc_per_failure: 5
exhaustion:
  at_zero: 3
  effect: none
recovery:
  rule: days
narration:
  hp_bands:
    - {up_to: 9, text: "Really hurt: the wounds bleed and will scar."}
    - {up_to: 50%, text: "Scuffed and tiring, with nothing worse than a graze."}
    - {up_to: 100%, text: "Unharmed so far: any blows were near misses."}
  awake: Still able to act, under three levels of exhaustion and without reactions.
  rest: >-
    Hit Dice cannot be spent before a long rest. Days of rest bring back 1 HP each,
    and the Zero HP State lasts until they are over.
