version: 1
name: house
title: A house rule
source: Our own
base: vf5e
death_save.dc: 11
wounds:
  table:
    - {up_to: 3, name: maimed, limb: true, lesser: limp}
    - {up_to: 10, name: limp}
narration:
  hp_bands: [{up_to: 50%, text: Bloodied.}]
