title = "Pathfinder, first edition"
label = "Pathfinder 1e"
source = "Pathfinder 1e, by Paizo"
models_recovery = False

parameter("stabilize_dc", 10, "The DC of the check to stabilize.")
parameter("heal_dc", 15, "The DC of an ally's Heal check.")
parameter("bleed", 1, "The HP that a failed check costs.", min=0)
parameter("tended", False, "Someone stable is always looked after, and makes no hourly checks.")
counter("hp")

summary = [
    "Below 0 HP you bleed each turn until a CON check stabilizes you, and you die at minus your CON score.",
    "At exactly 0 HP you are disabled: awake, and not dying. Below 0 you are unconscious and dying.",
    "On your turn, roll a d20 plus CON, less your HP below 0, against DC {stabilize_dc}. A success or a natural 20 stabilizes you, and a failure costs {bleed} HP.",
    "Damage lowers your HP and starts you dying again. An ally's DC {heal_dc} Heal check, or any healing, stabilizes you.",
    "" if rules.tended else "If you are stable and nobody tends you, make the same check each hour. A success wakes you, and a failure costs {bleed} HP.",
]
readings = [
    "The CON score is 10 + 2 × the modifier, and at least 1.",
    "" if rules.tended else "Someone stable with no medic or healer is untended, and makes the same check each hour until waking. A party always tends its own.",
    "For a lone character, healing only stabilizes. In a campaign its HP count up from below 0.",
    "A disabled character acts without losing HP.",
    "The keys of character.death_save apply to the checks.",
]

def lose(hp):
    me.hp -= hp
    if me.hp <= -max(1, 10 + 2 * character.con):
        die()

def succeeds(name):
    save = death_save(rules.stabilize_dc, bonus=character.con + me.hp, name=name)
    return save.success or save.natural_20

def on_fall():
    lose(overkill())
    if me.hp == 0:  # disabled
        me.awake = True
        stabilize()

def on_turn():
    if succeeds("check to stabilize"):
        stabilize()
    else:
        lose(rules.bleed)

def on_blow():
    lose(damage())
    me.awake = False
    start_dying()

def on_treatment():
    if check(rules.heal_dc, bonus=medic.bonus, name="Heal check"):
        stabilize()

def on_healing():
    if day.in_campaign:
        me.hp += healing()
        me.awake = me.hp >= 0
    if me.hp > 0:
        get_up(hp=me.hp)
    elif me.is_dying:
        stabilize()

def is_tended():
    has_healer = healer.arrives != "none" and healer.chance > 0
    return rules.tended or day.in_campaign or has_healer or medic.bonus != "none"

def on_rest():
    if me.is_up or me.awake or is_tended():
        return
    if succeeds("hourly check"):
        me.awake = True
    else:
        lose(rules.bleed)
        keep_resting()
