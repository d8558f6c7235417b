title: Long tracks
summary: It takes five successes to stabilize, and five failures to die.
also: [five death saves, more boxes, slower dying, stabilize]
death_save:
  successes: 5
  failures: 5
