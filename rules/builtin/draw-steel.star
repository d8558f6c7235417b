title = "Draw Steel"
label = "Draw Steel"
source = "Draw Steel, by MCDM Productions"
models_recovery = False

parameter("level", "character", "The hero's level, if not that of the character.", options=["character"], min=1, max=10)
parameter("action_cost", "1d6", "The Stamina that a main action costs, before the level is added.")
parameter("acts", "while_safe", "When a dying hero takes a main action.", options=["while_safe", "always", "never"])
parameter("safe_margin", 6, "Under while_safe, the highest roll of the cost that the hero allows for.", min=0)
parameter("deadly_percent", 50, "Death comes this percentage of the maximum below 0.", min=1)
parameter("heal_divisor", 3, "A heal gives the maximum divided by this.", min=1)
counter("stamina")

deadly = -max(1, character.max_hp * rules.deadly_percent // 100)
level = min(character.level, 10) if rules.level == "character" else rules.level
while_down(attacks="normal")

plan = {
    "while_safe": "acts only when a cost of {safe_margin} plus the level would not kill",
    "always": "always acts",
    "never": "never acts",
}[rules.acts]
assumes("a hero of level " + str(level) + " who " + ("acts only while it is safe" if rules.acts == "while_safe" else plan))
summary = [
    "While dying you stay awake and make no saves, but acting costs you Stamina.",
    "At 0 Stamina or below you are dying. Damage goes on lowering your Stamina, and you die at {deadly_percent}% of your maximum below 0.",
    "Each main action costs you {action_cost} plus your level" + ("" if rules.level == "character" else " of {level}") + ", once it is resolved.",
    "An ally's Heal action needs no roll. It gives 1/{heal_divisor} of your maximum, counted up from below 0, and above 0 you are no longer dying.",
    "After the fight you recover freely.",
    "The odds are for a dying hero who " + plan + ".",
]
readings = [
    "The rules text confirms that the Heal action gives a third of the maximum. No source that we opened confirms that it counts up from below 0.",
    "Healing magic gives the same, and Recoveries never run out. character.max_hp is the Stamina.",
    "The game has ten levels, so a character of a higher level counts as level 10.",
]

def lose(stamina):
    me.stamina -= stamina
    if me.stamina <= deadly:
        die()

# People write a cost with a minus sign or without, and mean the same.
def cost():
    rolled = roll(rules.action_cost, name="cost of acting")
    return abs(rolled) if rules.action_cost[0] == "-" else max(0, rolled)

def heal():
    me.stamina += max(1, character.max_hp // rules.heal_divisor)
    if me.stamina > 0:
        get_up("healed", hp=me.stamina)

def on_fall():
    me.awake = True
    lose(overkill())

def on_turn():
    safe = me.stamina - rules.safe_margin - level > deadly
    if not day.fight_on:
        get_up()
    elif rules.acts == "always" or (rules.acts == "while_safe" and safe):
        act()
        lose(cost() + level)
    else:
        say("Holds back.")

def on_blow():
    lose(damage())

def on_treatment():
    heal()

def on_healing():
    heal()
