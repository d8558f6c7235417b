title = "Draw Steel"
label = "Draw Steel"
source = "Draw Steel, by MCDM Productions"
summary = [
    "While dying you stay awake and make no saves, but acting costs you Stamina.",
    "At 0 Stamina or below you are dying. Damage goes on lowering your Stamina, and far enough below 0 you die.",
    "Each main action costs you the action cost plus your level.",
    "An ally's Heal action needs no roll. It gives a share of your maximum, counted up from below 0, and above 0 you are no longer dying.",
    "After the fight you recover freely.",
]
readings = [
    "An ally's Heal action gives a third of the maximum, counted up from below 0. No source that we opened confirms this.",
    "Healing magic gives the same, and Recoveries never run out. character.max_hp is the Stamina.",
    "The hero takes no action whose cost could kill. rules.acts changes that.",
]
models_recovery = False

parameter("level", 1, "The hero's level, which is added to the cost of an action.", min=1, max=10)
parameter("action_cost", "1d6", "The Stamina that a main action costs, before the level is added.")
parameter("acts", "while_safe", "When a dying hero takes a main action.", options=["while_safe", "always", "never"])
parameter("safe_margin", 6, "Under while_safe, the highest roll of the cost that the hero allows for.", min=0)
parameter("deadly_percent", 50, "Death comes this percentage of the maximum below 0.", min=1)
parameter("heal_divisor", 3, "A heal gives the maximum divided by this.", min=1)
counter("stamina")

deadly = -max(1, character.max_hp * rules.deadly_percent // 100)

def lose(stamina):
    me.stamina -= stamina
    if me.stamina <= deadly:
        die()

def heal():
    me.stamina += max(1, character.max_hp // rules.heal_divisor)
    if me.stamina > 0:
        get_up("healed", hp=me.stamina)

def on_fall():
    me.awake = True
    lose(overkill())

def on_turn():
    safe = me.stamina - rules.safe_margin - rules.level > deadly
    if not day.fight_on:
        get_up()
    elif rules.acts == "always" or (rules.acts == "while_safe" and safe):
        act()
        lose(max(0, roll(rules.action_cost, name="cost of acting")) + rules.level)
    else:
        say("Holds back.")

def on_blow():
    lose(damage())

def on_treatment():
    heal()

def on_healing():
    heal()
