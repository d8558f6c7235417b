title = "Savage Worlds, Adventure Edition"
label = "Savage Worlds"
source = "Savage Worlds Adventure Edition, by Pinnacle Entertainment Group"
summary = [
    "A Vigor roll decides whether a fall leaves you injured, bleeding out or dead.",
    "For a Vigor roll, take the better of your Vigor die and a d6, both exploding, less the wound penalty.",
    "Roll when you fall, and at each further wound. A success is a passing injury. A failure is a permanent one, and you are bleeding out. Two 1s kill you.",
    "While bleeding out, roll each turn: a failure kills you, and a raise stabilizes you.",
    "An ally's Healing roll stabilizes you, and healing magic gets you up.",
]
readings = [
    "These rules come from secondary pages, and not the book. Bennies are left out.",
    "Vigor rolls are at -3, and two 1s are a critical failure. No source that we opened confirms either.",
    "An ally's Healing roll stabilizes, and a further wound calls for the first roll again. No source that we opened confirms either.",
    "Every hit on someone down is a further wound.",
    "The Healing roll has a wild die too, and adds 1 for each full 4 of medic.bonus.",
]
models_recovery = False

dice = ["d4", "d6", "d8", "d10", "d12"]
parameter("wound_penalty", 3, "Taken from every Vigor roll.")
parameter("vigor", "d6", "The Vigor die.", options=dice)
parameter("target", 4, "The total that succeeds.")
parameter("raise_step", 4, "How much more makes a raise.", min=1)
parameter("healing_die", "d6", "An ally's Healing die.", options=dice)
wounds("permanent_injury", "passing_injury")

# A trait roll is two exploding dice, of which the better counts.
def wild_die(bonus):
    return check(rules.target, dice="d6!", bonus=bonus, critical_by=rules.raise_step, name="wild die")

def vigor_roll():
    bonus = -rules.wound_penalty
    trait = flat_save(rules.target, dice=rules.vigor + "!", bonus=bonus, critical_by=rules.raise_step, name="Vigor die")
    return trait, wild_die(bonus)

def roll_for_injury():
    trait, wild = vigor_roll()
    if trait.natural_1 and wild.natural_1:
        say("Two 1s: a critical failure.")
        die("struck_down")
    elif trait.success or wild.success:
        wound("passing_injury")
        return True
    wound("permanent_injury")
    start_dying()
    return False

def on_fall():
    if roll_for_injury():
        stabilize()

def on_blow():
    roll_for_injury()

def on_turn():
    trait, wild = vigor_roll()
    if trait.critical_success or wild.critical_success:
        say("A raise stops the bleeding.")
        stabilize()
    elif trait.failure and wild.failure:
        die()

def on_treatment():
    bonus = int(medic.bonus / 4)
    trait = check(rules.target, dice=rules.healing_die + "!", bonus=bonus, name="Healing die")
    wild = wild_die(bonus)
    if (trait.success or wild.success) and not (trait.natural_1 and wild.natural_1):
        stabilize()
