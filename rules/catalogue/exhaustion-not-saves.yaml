title: Exhaustion, not saves
summary: "There are no death saves: each turn of dying gives you a level of exhaustion, and six kill."
also: [no death saves, death by exhaustion, countdown]
death_save:
  rolled: false
when:
  turn: {exhaustion: 1}
