title = "5e with one last action"
label = "One last action"
source = "A house rule over the System Reference Document 5.1, under CC BY 4.0"
summary = "The final failure does not kill at once. The character rises for one last action on their next turn, and then dies."
readings = ["Nothing can save or harm someone who is owed that action.", "Massive damage leaves no last action."]

parameter("dc", 10, "The total that a death save must reach.")
counter("successes")
counter("failures")
counter("doomed")

def add_failures(number):
    me.failures += number
    if me.failures >= 3:
        me.doomed, me.awake = 1, True

def steady():
    me.successes, me.failures = 0, 0
    stabilize()

def on_fall():
    if overkill() >= character.max_hp:
        die("massive_damage")

def on_turn():
    if me.doomed:
        act()
        die("last_stand")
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

def on_blow():
    if me.doomed:
        return
    is_critical = critical() or (fight.hit == "melee" and not me.awake)
    if damage(critical=is_critical) >= character.max_hp:
        die("massive_damage")
    start_dying()
    add_failures(2 if is_critical else 1)

def on_treatment():
    if not me.doomed and check(10, bonus=medic.bonus, name="Medicine check"):
        steady()

def on_healing():
    if not me.doomed:
        get_up()

def on_rest():
    if me.is_stable:
        rest_for(hours=roll("1d4", name="hours to recover"))
