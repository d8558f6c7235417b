title: Rising DC
summary: Damage goes on below 0, and the death save is 1 harder for every 5 points of it.
also: [scaling DC, damage sets the DC, negative hit points]
negative_hp:
  tracked: true
  dc_every: 5
