title: Failures persist
summary: Failed death saves stay with you until a long rest.
also: [sticky death saves, failures carry over, no reset, repeat falls]
death_save:
  keep_failures: true
