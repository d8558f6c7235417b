title = "Pathfinder, first edition"
source = "Pathfinder 1e, by Paizo"
summary = "Below 0 HP, a CON check each turn stabilizes, and a failure costs 1 HP. Death comes at minus the CON score."
readings = [
    "The CON score is 10 + 2 × the modifier, and at least 1.",
    "Healing only stabilizes, and the hourly checks of the untended are left out.",
    "A disabled character acts without losing HP.",
    "The keys of character.death_save apply to the check to stabilize.",
]

parameter("stabilize_dc", 10, "The DC of the check to stabilize.")
parameter("heal_dc", 15, "The DC of an ally's Heal check.")
parameter("bleed", 1, "The HP that a failed check costs.", min=0)
counter("hp")

def lose(hp):
    me.hp -= hp
    if me.hp <= -max(1, 10 + 2 * character.con):
        die()

def on_fall():
    lose(overkill())
    if me.hp == 0:  # disabled
        me.awake = True
        stabilize()

def on_turn():
    save = death_save(rules.stabilize_dc, bonus=character.con + me.hp, name="check to stabilize")
    if save.success or save.natural_20:
        stabilize()
    else:
        lose(rules.bleed)

def on_blow():
    lose(damage())
    me.awake = False
    start_dying()

def on_treatment():
    if check(rules.heal_dc, bonus=medic.bonus, name="Heal check"):
        stabilize()

def on_healing():
    if me.is_dying:
        stabilize()
