# Keys can say this too, as 5e+price-of-acting with character.holds_back_at. The script shows how to
# decide which turns count as acted.
title = "5e where acting costs a failure"
label = "Acting costs a failure"
source = "A house rule over the System Reference Document 5.1, under CC BY 4.0"
summary = "The dying stay awake, and may take a turn after their death save at the cost of one failure."
readings = ["A stable character acts at no cost.", "Only a natural 20 is critical on someone awake."]

parameter("dc", 10, "The total that a death save must reach.")
parameter("acts_below", 2, "The character acts while holding fewer failures than this.", min=0, max=3)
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
    me.awake = True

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
    if me.is_stable:
        act()
    elif me.is_dying and day.fight_on and me.failures < rules.acts_below:
        act()
        add_failures(1)

def on_stable_turn():
    act()

def on_blow():
    if damage() >= character.max_hp:
        die("massive_damage")
    start_dying()
    add_failures(2 if critical() else 1)

def on_treatment():
    if check(10, bonus=medic.bonus, name="Medicine check"):
        steady()

def on_rest():
    if me.is_stable:
        rest_for(hours=roll("1d4", name="hours to recover"))
