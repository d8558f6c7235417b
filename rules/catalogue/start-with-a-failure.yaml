title: Start with a failure
summary: Dropping to 0 HP is itself a failed death save.
also: [automatic failure, failure on dropping]
when:
  fall: {failures: 1}
