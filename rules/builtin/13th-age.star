title = "13th Age, first edition"
label = "13th Age"
source = "13th Age, by Fire Opal Media and Pelgrane Press"
models_recovery = False

parameter("save_dc", 16, "A total of this or more gets the character up.")
parameter("failures_to_die", 4, "The failures that kill.", min=1)
parameter("heal_dc", 10, "The DC of an ally's check to stabilize.")
parameter("deadly_percent", 50, "Death comes this percentage of the maximum HP below 0.", min=1)
counter("failures", keep=True)
counter("hp")

summary = [
    "A save each turn either gets you up or is a failure, and enough failures in one battle kill you.",
    "When you drop to 0 HP you are unconscious. On your turn, roll a d20 death save: {save_dc} or more gets you up. Fail {failures_to_die}, and you die.",
    "Damage takes your HP further below 0, and you die at {deadly_percent}% of your maximum below.",
    "An ally's DC {heal_dc} check stabilizes you: you roll on, but failures no longer count. Healing gets you up.",
]
readings = [
    "Failures last for one battle. For a lone character, each fall is a battle of its own.",
    "A stabilized character rolls on while the fight lasts, and a blow makes failures count again.",
    "A recovery is always left to spend. In a campaign, a high roll stands the character up with 1 HP.",
]

def lose(hp):
    me.hp -= hp
    if me.hp <= -max(1, character.max_hp * rules.deadly_percent // 100):
        die()

def on_fall():
    lose(overkill())

def on_turn():
    if death_save(rules.save_dc):
        get_up()
    else:
        me.failures += 1
        if me.failures >= rules.failures_to_die:
            die()

def on_stable_turn():
    if death_save(rules.save_dc):
        get_up()

def on_blow():
    lose(damage())
    start_dying()

def on_treatment():
    if check(rules.heal_dc, bonus=medic.bonus, name="healing check"):
        stabilize()

def on_rest():  # the battle is over
    me.failures = 0
