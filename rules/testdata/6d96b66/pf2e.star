title = "Pathfinder, second edition"
label = "Pathfinder 2e"
source = "Pathfinder 2e (remaster, with the errata of November 2023), by Paizo"
summary = [
    "Each turn a flat check lowers or raises your dying value, until it reaches 0 or kills you.",
    "When you drop to 0 HP you are unconscious, and your dying value is 1 (2 from a critical hit) plus your wounded value. Your allies all act before your first check.",
    "On your turn, roll a plain d20 against the recovery DC plus your dying value. A success takes 1 off it and a failure adds 1, or 2 either way if critical.",
    "Damage adds 1, or 2 if critical, and a massive blow kills outright. An ally's first aid ends your dying, but a critical failure adds 1.",
    "At dying 0 you are stable, and healing wakes you. Each escape raises your wounded value by 1, until you rest.",
    "One hero point rerolls a check. As your dying value would rise, you can spend them all to be stable, with no new wounded.",
]
readings = [
    "A natural 20 or 1 moves a flat check one degree. No source that we opened confirms this.",
    "The rest after each fall ends the wounded value, as a campaign's short rest does. rules.wounded_stays changes that.",
    "character.hero_dice is the hero points held. Best play spends one on a failed check, or all when dying would rise. In a campaign the last is saved for the brink of death.",
    "character.death_save.roll is fortune or misfortune. No bonus applies.",
    "The felling blow is judged massive by its overkill.",
]
models_recovery = False
allies_act_first = True

parameter("recovery_dc", 10, "The recovery check's DC, before the dying value is added.")
parameter("toughness", False, "The Toughness feat lowers that DC by 1.")
parameter("dies_at", 4, "The dying value that kills: 5 with Diehard.", min=1, max=20)
parameter("doomed", 0, "Taken from the dying value that kills.", min=0, max=20)
parameter("wounded", 0, "The wounded value brought into the first fall.", min=0, max=20)
parameter("wounded_stays", False, "The wounded value lasts all day, as for falls within one fight.")
parameter("hero_rerolls", True, "One hero point can reroll a recovery check.")
parameter("first_aid_step", 5, "How much harder first aid is than the recovery check.")
parameter("critical_chance", "0%", "The chance that a blow, the felling one too, is critical. In a campaign a natural 20 is as well.")
parameter("massive_multiple", 2, "A blow of this many times the maximum HP kills.", min=1)
counter("dying", min=0)
counter("wounded", keep=True if rules.wounded_stays else "short_rest")
counter("wounded_before", start=rules.wounded, keep="never")
counter("hero_points", start=character.hero_dice, keep=True)

def recovery_dc():
    return rules.recovery_dc + me.dying - (1 if rules.toughness else 0)

def is_deadly(dying):
    return dying >= rules.dies_at - rules.doomed

def spends_all_hero_points(amount):
    deadly = is_deadly(me.dying + amount)
    if day.in_campaign:
        return deadly
    return choose("Hero points, at the point of death" if deadly else "Hero points, as dying rises", "keep", "spend") == "spend"

# The last point is never worth a reroll, since it can end the dying for certain.
def rerolls():
    if me.hero_points < 2 or not rules.hero_rerolls:
        return False
    return day.in_campaign or choose("A hero point, on a failed recovery check", "keep", "reroll") == "reroll"

def gain_dying(amount, cause):
    if me.hero_points > 0 and spends_all_hero_points(amount):
        me.hero_points, me.dying = 0, 0
        stabilize("stabilized")
    else:
        me.dying += amount
        if is_deadly(me.dying):
            die(cause)

def lose_dying(amount):
    me.dying -= amount
    if me.dying == 0:
        me.wounded += 1
        stabilize()

def take_blow(size):
    if size >= rules.massive_multiple * character.max_hp:
        die("massive_damage")
    amount = 2 if critical() or chance(rules.critical_chance) else 1
    if me.dying == 0:
        start_dying()
        amount += me.wounded
    gain_dying(amount, "struck_down")

def on_fall():
    me.wounded, me.wounded_before = me.wounded + me.wounded_before, 0
    take_blow(overkill())

def on_blow():
    take_blow(damage())

def on_turn():
    fortune = character.death_save.roll
    recovery = flat_save(recovery_dc(), advantage=fortune == "advantage", disadvantage=fortune == "disadvantage", name="recovery check")
    if recovery.degree < 0 and rerolls():
        me.hero_points -= 1
        recovery = reroll(recovery)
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

def on_rest():
    if not day.in_campaign and not rules.wounded_stays:
        me.wounded = 0
