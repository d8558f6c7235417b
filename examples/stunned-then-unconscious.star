title = "5e where failures stun, then knock out"
label = "Stunned, then unconscious"
source = "A house rule over the System Reference Document 5.1, under CC BY 4.0"
summary = "With no failures the dying are awake and act. The first failure stuns them, so that they are awake but lose their turns. The second knocks them out, and the third kills."
readings = ["Stabilizing ends the stun, but wakes nobody.", "A melee hit is critical only on the unconscious."]

parameter("stunned_at", 1, "The failures that stun.", min=0, max=3)
parameter("unconscious_at", 2, "The failures that knock out.", min=1, max=3)
parameter("dc", 10, "The total that a death save must reach.")
counter("successes")
counter("failures")

def add_failures(number):
    me.failures += number
    if me.failures >= 3:
        die()
    if me.failures >= rules.unconscious_at:
        me.awake = False

def steady():
    me.successes, me.failures = 0, 0
    stabilize()

def on_fall():
    if overkill() >= character.max_hp:
        die("massive_damage")
    me.awake = True

def act_if_able():
    if me.is_up or not me.awake:
        return
    if me.is_dying and me.failures >= rules.stunned_at:
        say("Stunned.")
    else:
        act()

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
    act_if_able()

def on_stable_turn():
    act_if_able()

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
