# The standard death saves. Every key's default is its 5e value, so there is nothing to set.
# To make a house rule, save this file under a new name, change the name and title, and add
# what differs, such as:
#
# death_save:
#   dc: 12
#
# `simulate keys` lists all the keys.
name: 5e
title: D&D 5e, as written
source: System Reference Document 5.1, by Wizards of the Coast
