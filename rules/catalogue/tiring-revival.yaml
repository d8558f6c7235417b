title: Tiring revival
summary: Each time you get back up from 0 HP, you gain a level of exhaustion.
also: [exhaustion on healing, exhaustion on waking, anti yo-yo, getting back up, repeat falls]
when:
  get_up: {exhaustion: 1}
