title = "Daggerheart"
label = "Daggerheart"
source = "Daggerheart System Reference Document 1.0, by Darrington Press"
summary = [
    "There are no rounds of dying: when you fall, you pick one of three death moves.",
    "Blaze of glory: you take one last action, and die.",
    "Avoid death: you are unconscious and out of harm's way until healed or rested. Roll the scar die, and at or under your level you gain a scar.",
    "Risk it all: roll two d12s, Hope and Fear. If Fear is higher you die, and otherwise you stay up.",
]
readings = [
    "The roll for a scar is a d12. No source that we opened confirms this.",
    "Risking it all gets the character up with 1 HP. Copies of the rules differ on how much a tie heals.",
    "The player makes the same move at every fall, and scars never add up to end a career.",
]
models_recovery = False

parameter("level", 1, "Avoiding death leaves a scar on a roll of this or less.", min=1, max=10)
parameter("move", "risk_it_all", "The death move that the player picks.", options=["risk_it_all", "avoid_death", "blaze_of_glory"])
parameter("scar_die", "d12", "The die rolled for a scar.")
wounds("scar")

def on_fall():
    if rules.move == "blaze_of_glory":
        say("Goes out in a blaze of glory.")
        me.awake = True
    elif rules.move == "avoid_death":
        stabilize()
        if roll(rules.scar_die, name="roll for a scar") <= rules.level:
            wound("scar")
    elif roll("d12", name="hope") >= roll("d12", name="fear"):
        get_up("revived")
    else:
        die("struck_down")

# Only someone in a blaze of glory is ever dying, and nobody can harm or save them.
def on_turn():
    act()
    die("last_stand")

def on_blow():
    say("It changes nothing.")

def on_treatment():
    say("Nothing can be done.")

def on_healing():
    if me.is_stable:
        get_up()
