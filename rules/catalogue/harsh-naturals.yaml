title: Harsh naturals
summary: A natural 1 is three failures, and a natural 20 only stabilizes.
also: [instant death on a 1, no pop-up on a 20, fumbles]
death_save:
  natural_1: 3
  natural_20: stabilize
