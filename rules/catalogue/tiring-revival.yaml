title: Tiring revival
summary: Each time you get back up from 0 HP, you gain a level of exhaustion.
also: [exhaustion on healing, exhaustion on waking, anti yo-yo]
when:
  get_up: {exhaustion: 1}
