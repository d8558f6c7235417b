title = "A bleed-out clock"
source = "Our own"
summary = "A clock runs down, and a failed save hurries it."
readings = ["A blow takes a round from the clock for every five damage."]
allies_act_first = True

parameter("dc", 11, "The DC of the save.", min=1, max=30)
parameter("clock", "1d4+1", "Rounds on the clock.")
parameter("scar_chance", "50%", "The chance of a scar.")
counter("rounds", min=0)
counter("luck", start=character.hero_dice, keep=True)
fates(alive=["rallied"], dead=["faded"])
wounds("scar")

def tick(by):
    me.rounds -= by
    if me.rounds == 0:
        die("faded")

def on_fall():
    me.awake = overkill() <= 2
    me.rounds = roll(rules.clock)

def on_turn():
    save = death_save(rules.dc, bonus=character.con)
    if save.natural_20 or save.degree == 2:
        say("Rallies!")
        get_up("rallied")
    elif save.success:
        stabilize()
    elif me.luck and choose("Luck", "keep", "spend") == "spend":
        me.luck -= 1
    else:
        tick(1)

def on_blow():
    start_dying()
    tick(damage() // 5)

def on_treatment():
    if check(dice="d100", under=40 + 5 * medic.bonus):
        stabilize()

def on_rest():
    if not con_save(10) and chance(rules.scar_chance):
        wound("scar")
    rest_for(hours=roll("1d6"))
