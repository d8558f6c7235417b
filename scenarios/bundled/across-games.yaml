# Every game gets the same character and the same blow, though their hit points differ in play.
# Daggerheart and Draw Steel are left out: in them the player's choice sets the risk, not the dice.
title: How deadly is dying, game by game?
rulesets:
  - 5e
  - severe-injury
  - vf5e
  - pf2e
  - {name: pf2e-no-hero-point, label: "Pathfinder 2e, no hero point", base: pf2e, character.hero_dice: 0}
  - pf1e
  - 3.5e
  - 4e
  - 13th-age
  - shadowdark
  - "5e-2024"
  - dragonbane
  - savage-worlds
medic:
  bonus: [none, 0, 4, 8]
check:
  expect:
    - {measure: survival, rises_with: medic.bonus}
