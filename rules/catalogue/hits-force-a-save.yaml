title: Hits force a save
summary: A hit while you are down calls for a death save, instead of costing failures.
also: [no automatic failures, save on damage, softer hits]
hits:
  failures: 0
  critical_failures: 0
when:
  hit: {death_save: true}
