title: Negative HP
summary: Damage goes on below 0, healing must make it up, and minus your maximum kills.
also: [negative hit points, below zero, old school]
negative_hp:
  tracked: true
