title = "D&D fourth edition"
label = "D&D 4e"
source = "D&D, fourth edition"
models_recovery = False

parameter("save_dc", 10, "A total under this is a failure.")
parameter("get_up_on", 20, "A total of this or more gets the character up.")
parameter("failures_to_die", 3, "The failures that kill.", min=1)
parameter("heal_dc", 15, "The DC of an ally's Heal check.")
parameter("deadly_percent", 50, "Death comes this percentage of the maximum HP below 0.", min=1)
parameter("second_wind", False, "An ally's Heal check can trigger the second wind, once between rests, and get the character up.")
parameter("second_wind_dc", 10, "Where a Heal check can trigger the second wind, its DC.")
counter("failures", keep="short_rest")
counter("second_winds", start=1, keep="short_rest")
counter("hp")

summary = [
    "A save each turn counts your failures, and there are no successes: only a high roll or an ally saves you.",
    "When you drop to 0 HP you are unconscious. At the end of each turn, roll a d20 death save.",
    "A total under {save_dc} is a failure, and {failures_to_die} before a rest kill you. A total of {get_up_on} or more gets you up.",
    "Damage takes your HP further below 0, and you die at {deadly_percent}% of your maximum below.",
    "An ally's DC {heal_dc} Heal check stops the saves until you are hurt again, and healing gets you up.",
    "Once between rests, an ally's DC {second_wind_dc} Heal check triggers your second wind, and gets you up." if rules.second_wind else "",
]
readings = [
    "Tables dispute whether a Heal check can trigger an unconscious ally's second wind. " + ("Here it can." if rules.second_wind else "It cannot here, unless rules.second_wind is on."),
    "The rest after each fall clears the failures, as a campaign's short rest does.",
    "A healing surge is always left to spend, and gives a quarter of the maximum HP. No source that we opened confirms the quarter.",
]

def lose(hp):
    me.hp -= hp
    if me.hp <= -max(1, character.max_hp * rules.deadly_percent // 100):
        die()

def spend_a_surge(fate):
    get_up(fate, hp=character.max_hp // 4)

def on_fall():
    lose(overkill())

def on_turn():
    save = death_save(rules.save_dc)
    if save.total >= rules.get_up_on:
        spend_a_surge("revived")
    elif save.failure:
        me.failures += 1
        if me.failures >= rules.failures_to_die:
            die()

def on_blow():
    lose(damage())
    start_dying()

def on_treatment():
    if rules.second_wind and me.second_winds > 0:
        if check(rules.second_wind_dc, bonus=medic.bonus, name="Heal check"):
            me.second_winds -= 1
            spend_a_surge("healed")
    elif check(rules.heal_dc, bonus=medic.bonus, name="Heal check"):
        stabilize()

def on_rest():
    if not day.in_campaign:
        me.failures, me.second_winds = 0, 1
