title: Secret saves
summary: Nobody else sees your death saves, so allies cannot afford to wait. Saves put off until someone checks on you have the same odds.
also: [hidden death saves, blind rolls, delayed saves, Schrodinger's death]
death_save:
  secret: true
