title: Awake at zero
summary: You stay conscious while dying, and can still act.
also: [conscious at zero, no unconsciousness, fight while dying]
awake:
  rule: always
