title = "D&D 3.5"
label = "D&D 3.5"
source = "D&D, edition 3.5"
models_recovery = False

parameter("stabilize_percent", 10, "The percentage chance to stabilize each turn.", min=0)
parameter("dies_below", 10, "Death comes this many HP below 0.", min=1)
parameter("heal_dc", 15, "The DC of an ally's Heal check.")
parameter("bleed", 1, "The HP that a turn costs.", min=0)
parameter("tended", False, "Someone stable is always looked after, and makes no hourly checks.")
parameter("massive_damage", True, "A huge blow calls for a save against death.")
parameter("massive_at", 50, "Under massive damage, the size of blow that calls for a save.", min=1, max=1000)
parameter("massive_dc", 15, "Under massive damage, the DC of the save.")
counter("hp")

summary = [
    "Below 0 HP you bleed each turn until a flat chance stabilizes you, or you die at -{dies_below} HP.",
    "At exactly 0 HP you are disabled: awake, and not dying. Below 0 you are unconscious and dying.",
    "On your turn, roll a d100. At {stabilize_percent} or under you are stable, and otherwise you lose {bleed} HP.",
    "Damage lowers your HP and starts you dying again. An ally's DC {heal_dc} Heal check, or any healing, stabilizes you.",
    "A blow of {massive_at} or more also calls for a DC {massive_dc} save against death." if rules.massive_damage else "",
    "" if rules.tended else "If you are stable and nobody tends you, make the same roll each hour. A success wakes you, and a failure costs {bleed} HP.",
]
readings = [
    "" if rules.tended else "Someone stable with no medic or healer is untended, and makes the same check each hour until waking. A party always tends its own.",
    "For a lone character, healing only stabilizes. In a campaign its HP count up from below 0.",
    "A disabled character acts without losing HP.",
    "A blow of {massive_at} or more calls for a DC {massive_dc} CON save against death. No source that we opened confirms this." if rules.massive_damage else "",
    "Where overkill is set, the felling blow is judged massive by its overkill." if rules.massive_damage else "",
]

def lose(hp):
    me.hp -= hp
    if me.hp <= -rules.dies_below:
        die()

def save_if_massive():
    if rules.massive_damage and damage() >= rules.massive_at:
        if not con_save(rules.massive_dc, name="save against massive damage"):
            die("massive_damage")

def succeeds(name):
    return flat_save(dice="d100", under=rules.stabilize_percent, name=name)

def on_fall():
    lose(overkill())
    save_if_massive()
    if me.hp == 0:  # disabled
        me.awake = True
        stabilize()

def on_turn():
    if succeeds("roll to stabilize"):
        stabilize()
    else:
        lose(rules.bleed)

def on_blow():
    lose(damage())
    save_if_massive()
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
