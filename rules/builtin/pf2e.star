title = "Pathfinder, second edition"
source = "Pathfinder 2e (remaster, with the errata of November 2023), by Paizo"
summary = "Each turn a flat check lowers or raises the dying value, until it reaches 0 or kills. Each escape adds to the wounded value, and so to the next fall."
readings = [
    "A natural 20 or 1 moves a flat check one degree. No source that we opened confirms this.",
    "character.hero_dice is the hero points held. Best play spends them all when dying would rise.",
    "The felling blow is judged massive by its overkill.",
]
allies_act_first = True

parameter("recovery_dc", 10, "The recovery check's DC, before the dying value is added.")
parameter("toughness", False, "The Toughness feat lowers that DC by 1.")
parameter("dies_at", 4, "The dying value that kills: 5 with Diehard.", min=1, max=20)
parameter("doomed", 0, "Taken from the dying value that kills.", min=0, max=20)
parameter("first_aid_step", 5, "How much harder first aid is than the recovery check.")
parameter("critical_chance", "0%", "The chance that a blow, the felling one too, is critical.")
parameter("massive_multiple", 2, "A blow of this many times the maximum HP kills.", min=1)
counter("dying", min=0)
counter("wounded", keep=True)
counter("hero_points", start=character.hero_dice, keep=True)

def recovery_dc():
    return rules.recovery_dc + me.dying - (1 if rules.toughness else 0)

def gain_dying(amount, cause):
    if me.hero_points > 0 and choose("Hero points, as dying rises", "keep", "spend") == "spend":
        me.hero_points, me.dying = 0, 0
        stabilize("stabilized")
    else:
        me.dying += amount
        if me.dying >= rules.dies_at - rules.doomed:
            die(cause)

def lose_dying(amount):
    me.dying -= amount
    if me.dying == 0:
        me.wounded += 1
        stabilize()

def take_blow(size):
    if size >= rules.massive_multiple * character.max_hp:
        die("massive_damage")
    amount = 2 if chance(rules.critical_chance) else 1
    if me.dying == 0:
        start_dying()
        amount += me.wounded
    gain_dying(amount, "struck_down")

def on_fall():
    take_blow(overkill())

def on_blow():
    take_blow(damage())

def on_turn():
    recovery = flat_save(recovery_dc(), name="recovery check")
    if recovery.degree > 0:
        lose_dying(2 if recovery.critical_success else 1)
    else:
        gain_dying(2 if recovery.critical_failure else 1, "bled_out")

def on_treatment():
    aid = check(recovery_dc() + rules.first_aid_step, bonus=medic.bonus, name="first aid")
    if aid.degree > 0:
        lose_dying(me.dying)
    elif aid.critical_failure:
        gain_dying(1, "medic_error")

def on_healing():
    if me.is_dying:
        me.dying, me.wounded = 0, me.wounded + 1
    get_up()
