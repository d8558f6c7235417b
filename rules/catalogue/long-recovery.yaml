title: Long recovery
summary: "After rolling a death save you need days of rest: 1, 3 or 7, by your failures."
also: [gritty realism, bed rest, slow healing, convalescence]
recovery:
  rule: days
