title: Slow to rise
summary: After getting back up, you lose your next turn.
also: [groggy, dazed, stunned on waking, anti yo-yo, getting back up]
when:
  get_up: {lost_turns: 1}
