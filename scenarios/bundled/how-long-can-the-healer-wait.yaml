# The healer acts after the character, so one who arrives in round 1 comes after one death save.
title: How long can the healer wait?
rulesets: [5e, severe-injury, vf5e]
healer:
  arrives: 0..6
check:
  expect:
    - {measure: survival, falls_with: healer.arrives}
