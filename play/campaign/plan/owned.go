package plan

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// The keys of one member or monster are named by a prefix, their owner and a field, as in monsters.ogre.hp.
const (
	membersPrefix  = "party.members."
	monstersPrefix = "monsters."
)

// AnyName stands for a member or a monster in a list of keys.
const AnyName = "NAME"

// MemberKey returns one member's key for a field of [MemberFields], such as party.members.Brann.ac.
func MemberKey(name string, field *keys.Key) *keys.Key { return ownedKey(membersPrefix, name, field) }

// MonsterKey returns one monster's key for a field of [MonsterFields], such as monsters.ogre.hp.
func MonsterKey(name string, field *keys.Key) *keys.Key { return ownedKey(monstersPrefix, name, field) }

func ownedKey(prefix, owner string, field *keys.Key) *keys.Key {
	k := field.Copy(prefix + owner + "." + field.Name)
	k.Owner, k.Label, k.Default, k.Phrase = owner, owner+"'s "+field.Label, "", nil
	return k
}

// MemberKeys returns the keys of any member, as a reference lists them.
func MemberKeys() []*keys.Key { return keysOfAny(MemberFields(), MemberKey) }

// MonsterKeys returns the keys of any monster, as a reference lists them.
func MonsterKeys() []*keys.Key { return keysOfAny(MonsterFields(), MonsterKey) }

func keysOfAny(fields []*keys.Key, keyOf func(string, *keys.Key) *keys.Key) []*keys.Key {
	for i, field := range fields {
		fields[i] = keyOf(AnyName, field)
	}
	return fields
}

// SplitMemberKey returns the member and the field that a key's name holds, if it is a member's.
func SplitMemberKey(name string) (member, field string, ok bool) {
	return splitOwned(name, membersPrefix, memberFields)
}

// SplitMonsterKey returns the monster and the field that a key's name holds, if it is a monster's.
func SplitMonsterKey(name string) (monster, field string, ok bool) {
	return splitOwned(name, monstersPrefix, monsterFields)
}

// splitOwned looks for a known field at the end, since an owner's name may hold a dot. Failing that, it cuts at
// the first dot.
func splitOwned(name, prefix string, fields []*keys.Key) (owner, field string, ok bool) {
	rest, ok := strings.CutPrefix(name, prefix)
	if !ok {
		return "", "", false
	}
	for _, k := range fields {
		if before, found := strings.CutSuffix(rest, k.Name); found && strings.HasSuffix(before, ".") {
			return strings.TrimSuffix(before, "."), k.Name, true
		}
	}
	owner, field, _ = strings.Cut(rest, ".")
	return owner, field, true
}

// own returns what the values set for one member or monster, by field.
func own(set Values, prefix, owner string, fields []*keys.Key) Values {
	values := Values{}
	for _, field := range fields {
		if v, ok := set[prefix+owner+"."+field.Name]; ok {
			values[field.Name] = v
		}
	}
	return values
}

// A name is part of keys, measures and columns, so it holds none of the marks that part those.
const longestName = 60

var (
	nameText  = regexp.MustCompile(`^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’“”_.()/-]*$`)
	notInName = regexp.MustCompile(`[^\p{L}\p{M}\p{N} '’“”_.()/-]+`)
)

// CheckName says what is wrong with a member's name, if it is not allowed.
func CheckName(name string) error {
	if !nameText.MatchString(name) || utf8.RuneCountInString(name) > longestName || strings.EqualFold(name, "null") {
		return fmt.Errorf("%s is not a name: use up to %d letters, digits, spaces, hyphens, apostrophes, "+
			"full stops and round brackets", problem.Quote(name), longestName)
	}
	if _, field, _ := SplitMemberKey(membersPrefix + yamlfile.Name(name)); keys.Find(memberFields, field) != nil {
		return fmt.Errorf("%s is not a name, since it ends like the key %s", problem.Quote(name), field)
	}
	return nil
}

// allowedName leaves out of a name from a sheet or a stat block whatever [CheckName] would refuse it for.
func allowedName(name string) string {
	letters := []rune(strings.Join(strings.Fields(notInName.ReplaceAllString(name, " ")), " "))
	return strings.TrimSpace(strings.TrimLeft(string(letters[:min(len(letters), longestName)]), " '’“”_.()/-"))
}
