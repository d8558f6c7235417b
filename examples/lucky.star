title = "5e with the Lucky feat"
label = "Lucky"
source = "A house rule over the System Reference Document 5.1, under CC BY 4.0"
summary = "After seeing a death save, the character may spend a Lucky point to roll a second d20 and keep the better."
readings = ["A lone character spends it by best play. In a campaign it is spent on a save that would kill."]

parameter("dc", 10, "The total that a death save must reach.")
parameter("points", 1, "The Lucky points for the whole day.", min=0, max=10)
counter("successes")
counter("failures")
counter("luck", start=rules.points, keep=True)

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

def spends_luck(save):
    if day.in_campaign:  # which has no best play
        return save.failure and me.failures + (2 if save.natural_1 else 1) >= 3
    return choose("A Lucky point, on seeing a death save", "keep", "spend") == "spend"

def on_turn():
    save = death_save(rules.dc)
    if me.luck > 0 and spends_luck(save):
        me.luck -= 1
        second = reroll(save)
        if second.natural > save.natural:
            save = second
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
