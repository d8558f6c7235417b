# Each ruleset is 5e with one rule of the catalogue; `simulate rulesets` says what they are.
# Add `--against 5e` for each difference, with its own interval.
title: What do 25 popular house rules do to a 5e campaign?
rulesets:
  - 5e
  - 5e+tiring-falls
  - 5e+tiring-revival
  - 5e+failures-persist
  - 5e+awake-at-zero
  - 5e+secret-saves
  - 5e+tiring-failures
  - 5e+lingering-injuries
  - 5e+meat-grinder
  - 5e+price-of-acting
  - 5e+negative-hp
  - 5e+lifetime-track
  - 5e+healing-is-a-success
  - 5e+save-to-stay-awake
  - 5e+con-counts
  - 5e+slow-to-rise
  - 5e+awake-unless-behind
  - 5e+hits-force-a-save
  - 5e+long-tracks
  - 5e+hero-dice
  - 5e+rising-dc
  - 5e+harsh-naturals
  - 5e+exhaustion-not-saves
  - 5e+start-with-a-failure
  - 5e+harder-medicine
  - 5e+long-recovery
campaign:
  days: 20
character:
  hero_dice: 1   # only hero-dice can spend it
runs: 2000
check:
  measures: [deaths, repeat_falls, turns_lost]
charts:
  - name: house-rules
    kind: costs
    against: 5e
    title: What popular house rules really do to D&D 5e
    subtitle: >-
      What each adds to a party's campaign, or takes away. A repeat fall is a second drop to 0 HP in one fight.
