# The standard death saves. Every key's default is its 5e value, so there is nothing to set.
# To make a house rule, save this file under the name you want for it, change the title, and add
# what differs, such as:
#
# death_save:
#   dc: 12
#
# `simulate keys` lists all the keys, and `simulate rulesets` the house rules that `with:` can add.
title: D&D 5e, as written
label: D&D 5e
summary: You lie unconscious and roll a death save each turn, until three successes or three failures.
source: System Reference Document 5.1, under CC BY 4.0
