package combat

// Habits are how the table plays. Chances and shares are from 0 to 1.
type Habits struct {
	HelpChance        float64 `json:"help_chance"`
	HealBelow         float64 `json:"heal_below"`
	RestBelow         float64 `json:"rest_below"`
	PartyHindered     float64 `json:"party_hindered"`
	PartyFleesBelow   float64 `json:"party_flees_below"`
	PartyBlastCatches float64 `json:"party_blast_catches"`
	Spent             float64 `json:"spent"`
	ShortRests        int     `json:"short_rests"`
	Diamonds          int     `json:"diamonds"`
	LongWaitRests     bool    `json:"long_wait_rests"`
	PotionIsBonus     bool    `json:"potion_is_bonus"`

	FoesHindered      float64 `json:"foes_hindered"`
	FoesFleeBelow     float64 `json:"foes_flee_below"`
	Focus             float64 `json:"focus"`
	StrikeAwake       float64 `json:"strike_awake"`
	StrikeUnconscious float64 `json:"strike_unconscious"`
	FoesBlastCatches  float64 `json:"foes_blast_catches"`
	FoeCount          int     `json:"foe_count"` // 0 if it is not set
	HPPercent         int     `json:"hp_percent"`
	DamagePercent     int     `json:"damage_percent"`
	Edition           int     `json:"edition"`
	FoesKill          bool    `json:"foes_kill"`
}
