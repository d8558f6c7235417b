title: Tiring falls
summary: Each drop to 0 HP gives you a level of exhaustion.
also: [exhaustion at zero, exhaustion on dropping, anti yo-yo, repeat falls]
exhaustion:
  per_fall: 1
