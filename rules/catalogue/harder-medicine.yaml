title: Harder medicine
summary: First aid starts at DC 5, and is 5 harder for each failure.
also: [scaling Medicine DC, first aid, healer's kit, stabilize]
medic:
  dc: 5
  dc_per_failure: 5
