# A party of four plays three fights a day for twenty days. Put your own table in its place:
# `simulate monsters` lists the foes, and `simulate keys` every key.
title: How many characters die in a campaign?
rulesets: [5e, severe-injury, vf5e]
party:
  level: [1, 3, 5, 9]
  members: [fighter, rogue, cleric, wizard]
day: [low, moderate, moderate]   # or monsters, as in [2 ogres, short rest, troll + 3 wolves]
campaign:
  days: 20
runs: 2000
check:
  measures: [deaths, defeats, falls, repeat_falls, turns_lost, wounds, early_rests, downtime_hours]
