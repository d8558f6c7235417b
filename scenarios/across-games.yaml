# Every game gets the same character and the same blow, though their hit points differ in play.
title: How deadly is dying, game by game?
rulesets: [5e, severe-injury, vf5e, pf2e, pf1e, 3.5e, 4e, 13th-age, shadowdark]
medic:
  bonus: [none, 0, 4, 8]
check:
  expect:
    - {measure: survival, rises_with: medic.bonus}
