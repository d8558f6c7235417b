title = "Dragonbane"
label = "Dragonbane"
source = "Dragonbane, by Free League, as its Foundry system plays it"
summary = "Each turn, a d20 at or under the CON score is a success, and anything else a failure. A 1 or a 20 counts twice. Three successes get the character up, and three failures kill."
readings = [
    "These rules follow the code of the game's Foundry system, and not the book.",
    "An ally's Healing roll gets the character up. No source that we opened confirms this.",
    "The ally's skill is rules.healing_skill plus medic.bonus, and the CON score is rules.con_score, whatever character.con is.",
    "A blow on someone down also kills outright if it reaches the maximum HP.",
]
models_recovery = False

parameter("con_score", 12, "The CON score, which a death roll must not pass.", min=1, max=20)
parameter("successes_to_live", 3, "The successes that get the character up.", min=1, max=10)
parameter("failures_to_die", 3, "The failures that kill.", min=1, max=10)
parameter("healing_skill", 10, "An ally's Healing skill, before medic.bonus is added.", min=1, max=20)
counter("successes")
counter("failures")

def add_failures(number):
    me.failures += number
    if me.failures >= rules.failures_to_die:
        die()

def on_fall():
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
            get_up()

def on_blow():
    if damage() >= character.max_hp:
        die("massive_damage")
    add_failures(1)

def on_treatment():
    if check(under=rules.healing_skill + medic.bonus, name="Healing roll"):
        get_up("healed")
