title: Healing is a success
summary: Healing while you are dying counts as one successful save, and does not get you up.
also: [no pop-up healing, whack-a-mole, anti yo-yo, getting back up, stabilize]
healing:
  rule: success
