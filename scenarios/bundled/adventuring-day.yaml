# Under vf5e, failures stay from one fall to the next. One fall hides that; several show it.
title: How much do kept failures cost over a day?
rulesets: [5e, severe-injury, vf5e]
falls: 1..4
medic:
  bonus: [none, 4]
check:
  expect:
    - {measure: survival, falls_with: falls}
