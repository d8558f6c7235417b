version: 1
name: house
label: Our rules
summary: Harder saves, and tiring to get up from.
base: 5e
with: [failures-persist]
death_save.dc: 11
when:
  rest: {exhaustion: 1}
