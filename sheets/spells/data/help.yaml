# Spells that heal and protect, by SRD 5.2.1.
spells:
  Bless:
    level: 1
    action:
      concentration: true
      targets: ally
      count: <3+up>
      lasting: [{attack_dice: 1d4, save_dice: 1d4}]
  Cure Wounds:
    level: 1
    action:
      targets: touch
      healing: <2+2*up>d8+<mod>
  False Life:
    level: 1
    action:
      when: dawn
      targets: self
      temp_hp: 2d4+<4+5*up>
  Healing Word:
    level: 1
    action:
      cost: bonus
      targets: ally
      healing: <2+2*up>d4+<mod>
  Mage Armor: # it is in the caster's AC
    level: 1
  Shield:
    level: 1
    action:
      cost: reaction
      when: attacked
      targets: self
      lasting: [{ac: 5, until: bearer_turn_starts}]
  Shield of Faith:
    level: 1
    action:
      cost: bonus
      concentration: true
      targets: ally
      lasting: [{ac: 2}]
  Aid:
    level: 2
    action:
      when: dawn
      targets: ally
      count: 3
      lasting: [{max_hp: <5+5*up>, until: long_rest}]
  Blur:
    level: 2
    action:
      concentration: true
      targets: self
      lasting: [{guarded: true}]
  Lesser Restoration:
    level: 2
    action:
      cost: bonus
      targets: touch
      cures: blinded paralyzed poisoned
  Beacon of Hope: # for its death saves alone
    level: 3
    action:
      concentration: true
      targets: ally
      count: 8
      lasting: [{death_saves_well: true}]
  Counterspell: # it is a trait of its caster
    level: 3
  Haste: # without the lost turn at its end
    level: 3
    action:
      concentration: true
      targets: ally
      lasting: [{ac: 2, hasted: true}]
  Mass Healing Word:
    level: 3
    action:
      cost: bonus
      targets: ally
      count: 6
      healing: <2+up>d4+<mod>
  Revivify:
    level: 3
    action:
      targets: touch
      revives: true
  Death Ward:
    level: 4
    action:
      when: dawn
      targets: touch
      lasting: [{wards: true, until: long_rest}]
  Greater Invisibility:
    level: 4
    action:
      concentration: true
      targets: touch
      lasting: [{conditions: invisible}]
  Stoneskin:
    level: 4
    action:
      concentration: true
      targets: touch
      lasting: [{resists: bludgeoning piercing slashing}]
  Greater Restoration:
    level: 5
    action:
      targets: touch
      cures: charmed petrified
  Mass Cure Wounds:
    level: 5
    action:
      targets: ally
      count: 6
      healing: <5+up>d8+<mod>
  Heal:
    level: 6
    action:
      targets: ally
      healing: <70+10*up>
      cures: blinded poisoned
  Heroes' Feast: # 2d10 HP, and without its immunities
    level: 6
    action:
      when: dawn
      targets: ally
      count: 12
      lasting: [{max_hp: 11, resists: poison, until: long_rest}]
  Foresight:
    level: 9
    action:
      when: dawn
      targets: touch
      lasting: [{advantage: true, guarded: true, saves_well: true, until: long_rest}]
  Mass Heal: # 700 HP, shared among four
    level: 9
    action:
      targets: ally
      count: 4
      healing: 175
      cures: blinded poisoned
  Power Word Heal:
    level: 9
    action:
      targets: ally
      healing: 1000
      cures: charmed frightened paralyzed poisoned stunned
