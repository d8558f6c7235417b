# The default party and day, held to what real tables show. The defaults of the table's behaviour are fitted to
# these ranges, and `simulate check` on this file keeps them there. A campaign here has 60 fights, so a count's
# bounds are 60 times those for one fight. The manual's page on real play gives the sources and their limits.
title: Do the fights match real play?
rulesets: [5e]
party:
  level: 1..20
runs: 1000
check:
  measures: [rounds, hp_left, defeats, falls, death_saves, deaths, repeat_falls]
  expect:
    - name: Fights last as long as real ones
      reason: Real fights last 4 or 5 rounds, so ours must last 3.6 to 5.4.
      measure: rounds
      min: 216
      max: 324
    - name: Fights cost as much HP as real ones
      reason: Real parties end a fight with about 72% of their HP.
      measure: hp_left
      min: 62%
      max: 82%
    - name: Beginners are seldom defeated
      reason: Real parties lose about 1 fight in 200. At levels 1 and 2 ours must lose some, and at most 3%.
      where: {party.level: 1..2}
      measure: defeats
      min: 0.001
      max: 1.8
    - name: Others are rarely defeated
      reason: Real parties lose about 1 fight in 200. From level 3 ours must lose some, and at most 1%.
      where: {party.level: 3..20}
      measure: defeats
      min: 0.001
      max: 0.6
    - name: Characters fall as often as real ones
      reason: Logged games have 0.5 to 0.9 falls a fight, so ours must have 0.3 to 1.
      where: {party.level: 1..5}
      measure: falls
      min: 18
      max: 60
    - name: The fallen roll as many death saves as real ones
      reason: Logged games have about 1.3 death saves a fall.
      where: {party.level: 1..5}
      measure: death_saves
      per: falls
      min: 0.8
      max: 1.5
    - name: The fallen die as often as real ones
      reason: In logged games, 6% to 12% of falls end in death.
      where: {party.level: 1..5}
      measure: deaths
      per: falls
      min: 4%
      max: 16%
    - name: Characters get up and drop again as often as real ones
      reason: In logged games, about 18% of falls are of someone who has fallen in that fight already.
      where: {party.level: 3..5}
      measure: repeat_falls
      per: falls
      min: 6%
      max: 25%
    - name: No level is a cliff
      reason: Real parties end their fights about as hurt at one level as at the next.
      where: {party.level: 2..12}
      measure: deaths
      smooth_over: party.level
      within: 2.5
charts:
  - name: hp-left
    kind: lines
    measure: hp_left
    x: party.level
    band: {the range that we hold ourselves to: 62%..82%}
    title: A party ends its fights about as hurt as real ones do
    subtitle: Real parties ended 2,397 fights on Discord with 72% of their HP. Our defaults are fitted to that.
