title: Dying rules, by Constitution and medic
rulesets: [5e, severe-injury, vf5e]
character:
  con: -1..5
medic:
  bonus: [none, 0, 2, 4, 6, 8]
runs: 1_000_000
check:
  expect:
    - {ruleset: vf5e, where: {medic.bonus: none}, measure: survival, min: 55%, max: 62%}
    - {measure: survival, rises_with: character.con}
    - {measure: survival, rises_with: medic.bonus}
    - {ruleset: severe-injury, measure: survival, against: 5e, min: -15pp, max: 30pp}
