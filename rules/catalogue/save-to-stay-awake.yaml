title: Save to stay awake
summary: On dropping, a DC 10 CON save keeps you conscious and fighting.
also: [CON save at zero, stay conscious, grit]
awake:
  rule: always
when:
  fall: {unconscious: true, unless_con_save: 10}
