title: Price of acting
summary: You may act while dying, but each turn that you do costs a failure.
also: [act at a cost, last gasp, push through, death's door]
awake:
  rule: always
when:
  act: {failures: 1}
