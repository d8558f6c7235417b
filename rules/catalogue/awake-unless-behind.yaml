title: Awake unless behind
summary: You stay conscious while dying, unless your failures outnumber your successes.
also: [conscious until failing, fading out]
awake:
  rule: unless_behind
