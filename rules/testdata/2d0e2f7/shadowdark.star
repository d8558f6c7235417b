title = "Shadowdark"
source = "Shadowdark RPG quickstart, by The Arcane Library"
summary = "The first turn rolls a timer of rounds, with CON added. Each later turn has a d20 to get up, and death comes when the timer runs out."
readings = [
    "The turn on which the timer runs out still has its roll. rules.last_turn_rolls changes that.",
    "A blow does nothing to the dying, and starts a stable character on a new timer.",
]

parameter("timer", "1d4", "The rounds on the death timer, before CON is added.")
parameter("get_up_on", 20, "A face of this or more gets the character up.", min=1, max=21)
parameter("stabilize_dc", 15, "The DC of an ally's check to stabilize.")
parameter("last_turn_rolls", True, "There is a roll on the turn that the timer runs out.")
counter("timer")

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
