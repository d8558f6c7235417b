title = "Shadowdark"
label = "Shadowdark"
source = "Shadowdark RPG quickstart, by The Arcane Library"
models_recovery = False

parameter("timer", "1d4", "The rounds on the death timer, before CON is added.")
parameter("get_up_on", 20, "A face of this or more gets the character up.", min=1, max=21)
parameter("stabilize_dc", 15, "The DC of an ally's check to stabilize.")
parameter("last_turn_rolls", True, "There is a roll on the turn that the timer runs out.")
counter("timer")

summary = [
    "You die when a rolled timer runs out, unless a lucky d20 or an ally saves you first.",
    "When you drop to 0 HP you are unconscious. On your first turn, roll {timer} and add your CON: you have that many rounds, and at least 1.",
    "On each later turn" + ("" if rules.last_turn_rolls else " but the last") + ", roll a d20. A face of {get_up_on} or more gets you up.",
    "An ally's DC {stabilize_dc} check stabilizes you, and healing gets you up.",
]
readings = [
    "The turn on which the timer runs out " + ("still has its roll" if rules.last_turn_rolls else "has no roll") + ". rules.last_turn_rolls changes that.",
    "A blow does nothing to the dying, and starts a stable character on a new timer.",
]

def on_turn():
    if me.timer == 0:
        me.timer = max(1, roll(rules.timer, name="death timer") + character.con)
        return
    me.timer -= 1
    if (me.timer > 0 or rules.last_turn_rolls) and flat_save(rules.get_up_on, name="roll to rise"):
        get_up()
    elif me.timer == 0:
        die()

def on_treatment():
    if check(rules.stabilize_dc, bonus=medic.bonus, name="check to stabilize"):
        me.timer = 0
        stabilize()
