package schema

import (
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
)

// addCampaignKeys allows a campaign's keys, with any name for a member or a monster.
func addCampaignKeys(root *schema) {
	plain := slices.DeleteFunc(plan.Keys(), func(k *keys.Key) bool { return k == plan.Members })
	class := plan.MemberKey(plan.AnyName, plan.Role.Copy("class"))
	all := slices.Concat(plain, plan.FileKeys(), plan.MemberKeys(), []*keys.Key{class}, plan.MonsterKeys())
	addKeys(root, root, all, func(k *keys.Key) string { return k.Name }, true)
	openNames(root, "")
}

// anyName matches a member's or a monster's name. A dot in it is followed by a space, as in Dr. Bones, or ends it.
const anyName = `([^.]|\. )+\.?`

// openNames turns each property that holds the stand-in for a name into a pattern, and lets the groups that
// have a short form take it. Prefix is the dotted path to the group.
func openNames(group *schema, prefix string) {
	for name, inner := range group.Properties {
		path := prefix + name
		if !plan.Claims(path) {
			continue
		}
		openNames(inner, path+".")
		if forms := shortForms(path); forms != nil {
			inner.Type, inner.AnyOf = "", append(forms, typed("object", ""))
		}
		if strings.Contains(name, plan.AnyName) {
			if group.Patterns == nil {
				group.Patterns = map[string]*schema{}
			}
			group.Patterns["^"+strings.Replace(regexp.QuoteMeta(name), plan.AnyName, anyName, 1)+"$"] = inner
			delete(group.Properties, name)
		}
	}
}

// shortForms returns what may stand in place of a group of keys: roles for the party, a role for a member, and
// a base for a monster.
func shortForms(path string) []*schema {
	role := &schema{Type: "string", Description: plan.Role.Help, Examples: plan.Role.Words}
	_, memberField, ofMember := plan.SplitMemberKey(path)
	_, monsterField, ofMonster := plan.SplitMonsterKey(path)
	switch {
	case path == plan.Members.Name:
		member := oneOf("", role, typed("object", "A name with its role or its keys."))
		list := &schema{Type: "array", Description: plan.Members.Help, Items: member}
		list.MaxItems = plan.MostMembers
		return []*schema{list, typed("string", "Classes or sheets, parted by commas.")}
	case ofMember && memberField == "":
		return []*schema{role, typed("null", "")}
	case ofMonster && monsterField == "":
		return []*schema{typed("string", plan.Base.Help)}
	default:
		return nil
	}
}
