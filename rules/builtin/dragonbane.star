title = "Dragonbane"
label = "Dragonbane"
source = "Dragonbane, by Free League, as its Foundry system plays it"
models_recovery = False

parameter("con_score", 12, "The CON score, which a death roll must not pass.", min=1, max=20)
parameter("successes_to_live", 3, "The successes that get the character up.", min=1, max=10)
parameter("failures_to_die", 3, "The failures that kill.", min=1, max=10)
parameter("healing_skill", 10, "An ally's Healing skill, before medic.bonus is added.", min=1, max=20)
parameter("acts", False, "The dying take their turns.")
counter("successes")
counter("failures")
while_down(prone=True)

summary = [
    "Each turn you roll against your CON score, until your successes get you up or your failures kill you.",
    "When you drop to 0 HP you are prone, and " + ("can still act" if rules.acts else "take no actions") + ". If the damage left over reaches your maximum HP, you die at once.",
    "On your turn, roll a d20. At or under your CON score of {con_score} is a success, and anything else a failure. A 1 or a 20 counts twice.",
    "With {successes_to_live} successes you get up with d6 HP, and with {failures_to_die} failures you die.",
    "Damage is one failure. An ally's Healing roll, at or under a skill of {healing_skill}, gets you up, and so does healing magic.",
]
readings = [
    "These rules follow the code of the game's Foundry system, and not the book.",
    "That source makes the dying prone, and does not say unconscious. So they are awake, and foes treat them so. rules.acts says whether they act.",
    "An ally's Healing roll gets the character up, with d6 HP. No source that we opened confirms this.",
    "The ally's skill is rules.healing_skill plus medic.bonus, and the CON score is rules.con_score, whatever character.con is.",
    "A blow on someone down also kills outright if it reaches the maximum HP.",
]

def add_failures(number):
    me.failures += number
    if me.failures >= rules.failures_to_die:
        die()

def rise(fate):
    get_up(fate, hp=roll("d6", name="hit points") if day.in_campaign else 1)

def on_fall():
    me.awake = True
    if overkill() >= character.max_hp:
        die("massive_damage")

def on_turn():
    save = flat_save(under=rules.con_score, name="death roll")
    if save.natural_20:
        add_failures(2)
    elif save.failure:
        add_failures(1)
    else:
        me.successes += 2 if save.natural_1 else 1
        if me.successes >= rules.successes_to_live:
            rise("revived")
    if me.is_dying and rules.acts:
        act()

def on_blow():
    if damage() >= character.max_hp:
        die("massive_damage")
    add_failures(1)

def on_treatment():
    if check(under=rules.healing_skill + medic.bonus, name="Healing roll"):
        rise("healed")
