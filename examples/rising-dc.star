title = "5e with a DC that rises below 0 HP"
source = "A house rule over the System Reference Document 5.1, by Wizards of the Coast"
summary = "Hit points go on falling below 0, and the further they fall the harder the death saves are."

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
    me.successes, me.failures, me.hp_below = 0, 0, 0
    stabilize()

def take_blow(size):
    if size >= character.max_hp:
        die("massive_damage")
    me.hp_below += size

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
    take_blow(damage())
    start_dying()
    add_failures(2 if fight.hit == "melee" else 1)

def on_treatment():
    if check(10, bonus=medic.bonus, name="Medicine check"):
        steady()

def on_rest():
    if me.is_stable:
        rest_for(hours=roll("1d4", name="hours to recover"))
