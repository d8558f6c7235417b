title: CON counts
summary: You add your CON modifier to death saves.
also: [constitution, tough characters, add CON]
death_save:
  add_con: true
