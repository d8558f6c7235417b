title: Lifetime track
summary: Failed death saves never go away.
also: [permanent failures, three strikes, three lives, repeat falls]
death_save:
  keep_failures: true
  kept_until: never
