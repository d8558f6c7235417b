# Each ruleset is 5e with one change. Add `--against 5e` to see the differences.
title: What do popular house rules do to 5e?
rulesets:
  - 5e
  - name: exhaustion-on-fall
    label: Exhaustion on a fall
    title: A level of exhaustion for each fall
    exhaustion: {per_fall: 1}
  - name: failures-persist
    label: Failures persist
    title: Failures last all day
    death_save: {keep_failures: true}
  - name: dc-15
    label: DC 15
    title: Death saves against DC 15
    death_save: {dc: 15}
  - name: con-on-save
    label: CON on the save
    title: CON is added to death saves
    death_save: {add_con: true}
falls: 1..4
healer:
  arrives: 3
check:
  expect:
    - {ruleset: dc-15, measure: survival, against: 5e, max: 0pp}
    - {ruleset: con-on-save, measure: survival, against: 5e, min: 0pp}
