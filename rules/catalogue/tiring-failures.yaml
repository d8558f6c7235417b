title: Tiring failures
summary: Each failed death save gives you a level of exhaustion.
also: [exhaustion per failure, exhaustion on a failed save]
exhaustion:
  per_failure: 1
