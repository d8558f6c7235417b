# Under 5e a small heal stands a member up, and the next hit drops them again. Repeat falls count that.
# Each ruleset tries one cure; deaths and turns lost show its price.
title: What stops a party from bouncing up and down?
rulesets:
  - 5e
  - {name: tiring-falls, exhaustion: {per_fall: 1}}
  - {name: failures-persist, death_save: {keep_failures: true}}
  - {name: slow-to-rise, when: {get_up: {lost_turns: 1}}}
  - {name: negative-hp, negative_hp: {tracked: true}}
  - {name: healing-is-a-success, healing: {rule: success}}
  - severe-injury
  - vf5e
party:
  heal_below: [0%, 50%]   # the cleric heals only the fallen, or also whoever is below half
check:
  measures: [deaths, repeat_falls, turns_lost]
