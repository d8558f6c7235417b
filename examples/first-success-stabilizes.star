title = "5e where a first success stabilizes"
label = "A first success stabilizes"
source = "A house rule over the System Reference Document 5.1, under CC BY 4.0"
summary = "A success before any failure stabilizes at once. After a failure, it takes three as usual."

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
        if me.successes >= 3 or me.failures == 0:
            steady()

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
