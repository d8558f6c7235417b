title = "D&D 3.5"
source = "D&D 3.5, by Wizards of the Coast"
summary = "Below 0 HP, each turn has a flat chance to stabilize, and otherwise costs 1 HP. Death comes at a fixed number of HP below 0."
readings = [
    "Healing only stabilizes, and the hourly checks of the untended are left out.",
    "A disabled character acts without losing HP.",
]

parameter("stabilize_percent", 10, "The percentage chance to stabilize each turn.", min=0)
parameter("dies_below", 10, "Death comes this many HP below 0.", min=1)
parameter("heal_dc", 15, "The DC of an ally's Heal check.")
parameter("bleed", 1, "The HP that a turn costs.", min=0)
counter("hp")

def lose(hp):
    me.hp -= hp
    if me.hp <= -rules.dies_below:
        die()

def on_fall():
    lose(overkill())
    if me.hp == 0:  # disabled
        me.awake = True
        stabilize()

def on_turn():
    if flat_save(dice="d100", under=rules.stabilize_percent, name="roll to stabilize"):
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
