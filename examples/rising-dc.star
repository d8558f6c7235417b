# Keys can say this too, as 5e+rising-dc. The script shows how to count hit points below 0.
title = "5e with a DC that rises below 0 HP"
label = "Rising DC"
source = "A house rule over the System Reference Document 5.1, under CC BY 4.0"
summary = "Hit points go on falling below 0, and the further they fall the harder the death saves are. Minus the maximum kills."

parameter("dc", 10, "The DC of a death save at exactly 0 HP.")
parameter("hp_per_step", 5, "The DC rises by 1 for each this many HP below 0.", min=1)
counter("successes")
counter("failures")
counter("hp_below")

def add_failures(number):
    me.failures += number
    if me.failures >= 3:
        die()

def steady():
    me.successes, me.failures = 0, 0
    stabilize()

def take_blow(size):
    if size >= character.max_hp:
        die("massive_damage")
    me.hp_below += size
    if me.hp_below >= character.max_hp:
        die()

def on_fall():
    take_blow(overkill())

def on_turn():
    save = death_save(rules.dc + me.hp_below // rules.hp_per_step)
    if save.natural_20:
        get_up()
    elif save.natural_1:
        add_failures(2)
    elif save.failure:
        add_failures(1)
    else:
        me.successes += 1
        if me.successes >= 3:
            steady()

def on_blow():
    is_critical = critical() or fight.hit == "melee"
    take_blow(damage(critical=is_critical))
    start_dying()
    add_failures(2 if is_critical else 1)

def on_treatment():
    if check(10, bonus=medic.bonus, name="Medicine check"):
        steady()

def on_healing():
    if me.is_stable and not day.fight_on:  # there is time to heal in full
        get_up()
        return
    me.hp_below -= healing()
    if me.hp_below < 0:
        get_up(hp=-me.hp_below)
    elif me.is_dying:
        steady()

def on_rest():
    if me.is_stable:
        rest_for(hours=roll("1d4", name="hours to recover"))
