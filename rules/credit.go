package rules

import "strings"

// The sentences that the licence of each System Reference Document asks for, word for word. It also asks
// for no other credit to the publisher, so where there is no room for these, name the document and the licence.
const (
	SRD51Notice = "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by " +
		"Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. " +
		"The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at " +
		"https://creativecommons.org/licenses/by/4.0/legalcode."
	SRD521Notice = "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by " +
		"Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under " +
		"the Creative Commons Attribution 4.0 International License, available at " +
		"https://creativecommons.org/licenses/by/4.0/legalcode."
)

// Notices returns the sentences that a report or a handout of these rulesets must carry. Every ruleset of
// keys rests on SRD 5.1, and a campaign takes its combat and its monsters from both documents.
func Notices(isCampaign bool, rulesets ...*Ruleset) []string {
	older, newer := isCampaign, isCampaign
	for _, r := range rulesets {
		sources := r.Source + r.Base().Source
		older = older || !r.Scripted() || strings.Contains(sources, "System Reference Document 5.1")
		newer = newer || strings.Contains(sources, "System Reference Document 5.2")
	}
	var notices []string
	if older {
		notices = append(notices, SRD51Notice)
	}
	if newer {
		notices = append(notices, SRD521Notice)
	}
	return notices
}
