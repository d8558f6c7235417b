title = "5e where the stable roll on for a 20"
label = "Roll on when stable"
source = "A house rule over the System Reference Document 5.1, under CC BY 4.0"
summary = "While the fight lasts, someone stable still rolls a d20 each turn. A natural 20 gets them up, and nothing else counts."

parameter("dc", 10, "The total that a death save must reach.")
counter("successes")
counter("failures")

def add_failures(number):
    me.failures += number
    if me.failures >= 3:
        die()

def steady():
    me.successes, me.failures = 0, 0
    stabilize()

def on_fall():
    if overkill() >= character.max_hp:
        die("massive_damage")

def on_turn():
    save = death_save(rules.dc)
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

def on_stable_turn():
    if day.fight_on and check(name="roll to rise").natural_20:
        get_up()

def on_blow():
    is_critical = critical() or (fight.hit == "melee" and not me.awake)
    if damage(critical=is_critical) >= character.max_hp:
        die("massive_damage")
    start_dying()
    add_failures(2 if is_critical else 1)

def on_treatment():
    if check(10, bonus=medic.bonus, name="Medicine check"):
        steady()

def on_rest():
    if me.is_stable:
        rest_for(hours=roll("1d4", name="hours to recover"))
