package seam

// WoundEffect is what a lingering wound does to a member of a campaign. The zero value does nothing.
type WoundEffect struct {
	Attack, AC, Saves, Initiative int  // added, so a penalty is below 0
	MaxHPPercent                  int  // added likewise: -10 takes a tenth off the maximum
	Retire                        bool // the member is replaced at the next long rest
	Days                          int  // that it lasts; 0 is for ever
}
