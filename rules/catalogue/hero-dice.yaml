title: Hero Dice
summary: You can spend a Hero Die to turn a failure into a success.
also: [inspiration, hero points, luck, fate points]
death_save:
  hero_dice: true
