title = "D&D fourth edition"
source = "D&D 4e, by Wizards of the Coast"
summary = "A save each turn: a low total is a failure, a high one gets the character up, and there are no successes. Enough failures kill, and so does falling to minus half the maximum HP."
readings = [
    "A Heal check stops the saves until the character is hurt again. No source that we opened confirms this.",
    "The rest after each fall clears the failures.",
    "A healing surge is always left to spend.",
]

parameter("save_dc", 10, "A total under this is a failure.")
parameter("get_up_on", 20, "A total of this or more gets the character up.")
parameter("failures_to_die", 3, "The failures that kill.", min=1)
parameter("heal_dc", 15, "The DC of an ally's Heal check.")
parameter("deadly_percent", 50, "Death comes this percentage of the maximum HP below 0.", min=1)
counter("failures")
counter("hp")

def lose(hp):
    me.hp -= hp
    if me.hp <= -max(1, character.max_hp * rules.deadly_percent // 100):
        die()

def on_fall():
    lose(overkill())

def on_turn():
    save = death_save(rules.save_dc)
    if save.total >= rules.get_up_on:
        get_up()
    elif save.failure:
        me.failures += 1
        if me.failures >= rules.failures_to_die:
            die()

def on_blow():
    lose(damage())
    start_dying()

def on_treatment():
    if check(rules.heal_dc, bonus=medic.bonus, name="Heal check"):
        stabilize()
