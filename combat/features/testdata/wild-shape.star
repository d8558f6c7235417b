title = "A fallen druid rises, once for each use of Wild Shape"

counter("shapes", keep=True)

def on_turn():
    if me.shapes < character.wild_shapes:
        me.shapes += 1
        get_up()
    else:
        die()
