title = "The bleed-out clock"
label = "Clock"
models_recovery = False

parameter("dc", 15, "The DC to stop bleeding.")
counter("clock")

def on_fall():
    me.clock = roll("2d4kh1")

def on_turn():
    me.clock -= 1
    if con_save(rules.dc):
        stabilize()
    elif me.clock == 0:
        die()

def on_healing():
    get_up(hp=healing())
