title: Meat grinder
summary: A death save needs a 15 instead of a 10.
also: [DC 15, hardcore, harder death saves]
death_save:
  dc: 15
