title = "Daggerheart"
label = "Daggerheart"
source = "Daggerheart System Reference Document 1.0, © Critical Role, LLC"
models_recovery = False

parameter("level", "character", "The level for the scar roll, if not that of the character.", options=["character"], min=1, max=10)
parameter("move", "usual", "The death move that the player picks. The usual is to risk it all, or in a campaign to avoid death.", options=["usual", "risk_it_all", "avoid_death", "blaze_of_glory"])
parameter("scar_die", "d12", "The die rolled for a scar.")
parameter("scars_to_retire", 6, "The scars that end a career.", min=1, max=20)
counter("scars", keep="never", max=rules.scars_to_retire)
wounds("final_scar", effect="retire")
wounds("scar")
while_down(attacks="normal", target=False)

level = min(character.level, 10) if rules.level == "character" else rules.level
usual_move = "avoid_death" if day.in_campaign else "risk_it_all"
move = usual_move if rules.move == "usual" else rules.move
move_name = {"risk_it_all": "Risk It All", "avoid_death": "Avoid Death", "blaze_of_glory": "Blaze of Glory"}[move]

assumes("the move " + move_name)
summary = [
    "There are no rounds of dying: when you fall, you pick one of three death moves.",
    "Blaze of Glory: you take one last action, which is a critical success, and die.",
    "Avoid Death: you are unconscious, and no target, until healed or rested. Roll the Hope die ({scar_die}): at or under your level" + ("" if rules.level == "character" else " of {level}") + ", you gain a scar. Scar number {scars_to_retire} is your final one.",
    "Risk It All: roll two d12s, Hope and Fear. If Fear is higher you die. Otherwise you stay up, and clear as many Hit Points as Hope shows, or all on a tie.",
    "" if rules.move == "usual" else "The odds are for a player who always picks " + move_name + ".",
]
readings = [
    "The player makes the same move at every fall. rules.move changes it.",
    "In a campaign, one of Daggerheart's Hit Points is a sixth of the maximum HP, and the last action comes on the member's next turn.",
    "The game has ten levels, so a character of a higher level counts as level 10.",
]

def avoid_death():
    stabilize()
    if roll(rules.scar_die, name="roll for a scar") <= level:
        me.scars += 1
        wound("final_scar" if me.scars == rules.scars_to_retire else "scar")

def risk_it_all():
    hope, fear = roll("d12", name="hope"), roll("d12", name="fear")
    if fear > hope:
        die("struck_down")
    get_up("revived", hp=character.max_hp if hope == fear else character.max_hp * hope // 6)

def on_fall():
    if move == "avoid_death":
        avoid_death()
    elif move == "risk_it_all":
        risk_it_all()
    else:
        say("Goes out in a blaze of glory.")
        me.awake = True

# Only someone in a blaze of glory is ever dying, and nobody can harm or save them.
def on_turn():
    act(critical=True)
    die("last_stand")

def on_blow():
    say("It changes nothing.")

def on_treatment():
    say("Nothing can be done.")

def on_healing():
    if me.is_stable:
        get_up()
