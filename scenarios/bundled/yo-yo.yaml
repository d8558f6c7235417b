# Under 5e a small heal stands a member up, and the next hit drops them again. Repeat falls count that.
# Each ruleset tries one cure; deaths and turns lost show its price.
title: What stops a party from bouncing up and down?
rulesets:
  - 5e
  - 5e+tiring-falls
  - 5e+failures-persist
  - 5e+slow-to-rise
  - 5e+negative-hp
  - 5e+healing-is-a-success
  - severe-injury
  - vf5e
party:
  heal_below: [0%, 50%]   # the cleric heals only the fallen, or also whoever is below half
runs: 2000
check:
  measures: [deaths, repeat_falls, turns_lost]
