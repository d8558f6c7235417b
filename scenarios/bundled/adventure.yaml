# An adventure of our own, from level 1 to 5, played once. Put your own fights in its place:
# `simulate monsters` lists the foes, and `simulate party` shows the members as they are played.
title: The Drowned Bell, an adventure from level 1 to 5
rulesets: [5e, severe-injury, vf5e]
party:
  level: 1
  members: [fighter, rogue, cleric, wizard]
monsters:
  bell keeper: {base: wight, hp: 100, blast: 3d8 thunder dc 13 con recharge 6, cr: 4}
adventure:
  # The road to the marsh
  - {name: Toll bridge, foes: 3 bandits + mastiff}
  - short rest
  - {name: Reed ambush, foes: 4 goblin warriors, surprise: party}
  - long rest
  - level up
  # The flooded village
  - {name: Mill pond, foes: giant toad + 2 giant frogs}
  - {name: Looters, foes: bugbear warrior + 2 wolves, surprise: foes}
  - short rest
  - {name: Hold the chapel, foes: 2d4 zombies, rounds: 5}
  - long rest
  - level up
  # The causeway
  - {name: Ferry, foes: ogre + 2 worgs}
  - short rest
  - {name: Barrow, foes: ghast + 3 ghouls}
  - long rest
  - level up
  # The bell tower
  - {name: Tower door, foes: 2 gargoyles}
  - {name: Stairs, foes: 2 specters + 3 shadows}
  - short rest
  - {name: The bell keeper, foes: bell keeper + 4 skeletons + 2 ghouls}
  - long rest
  - level up
  # What the bell woke
  - {name: Lake shore, foes: troll}
  - short rest
  - {name: The sleeper, foes: young black dragon + 2 crocodiles}
check:
  measures: [any_death, tpk, deaths, falls, defeats]
