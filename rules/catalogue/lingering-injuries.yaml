title: Lingering injuries
summary: Whenever you start dying, you roll a d20 for a lasting wound.
also: [injury table, scars, wounds, dismemberment]
wounds:
  at_failures: 0
  roll: d20
