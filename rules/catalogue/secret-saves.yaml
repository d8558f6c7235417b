# Saves that are put off until someone checks the body have the same odds.
title: Secret saves
summary: Nobody else sees your death saves, so allies cannot afford to wait.
also: [hidden death saves, blind rolls, delayed saves, Schrodinger's death]
death_save:
  secret: true
