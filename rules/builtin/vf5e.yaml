# The source describes a wound table but does not contain it, so wounds.table is our stand-in.
# Keys that are not set here are as in 5e. `simulate keys` lists them all.
title: Vanity Frankenstein 5E
label: Vanity Frankenstein
summary: You stay awake unless you are behind on saves, but failures last all day and can leave a wound.
source: "\"Rules Lab\" dying rules of Vanity Frankenstein 5E, from the blog How I Run It"
base: 5e
critical_hits: any_attack
death_save:
  unmodified: true
  keep_failures: true
  hero_dice: true
awake:
  rule: unless_behind
  prone: true
  dazed: true
wounds:
  at_failures: 2
recovery:
  rule: con_saves
narration:
  awake: >-
    Prone and dazed, with concentration lost: one action, bonus action or crawl a turn, and no
    reactions. The action must be an attack, the use of an object, or a spell that takes one action
    at most and no concentration. Attacks, and Strength and Dexterity checks and saves, have
    disadvantage. Becoming stable lifts none of this.
