package kind

// Chart is one of the charts that `run` draws where the results suit it.
type Chart string

// The standard charts.
const (
	Curves     Chart = "curves"
	Ranking    Chart = "ranking"
	Sweeps     Chart = "sweeps"
	Map        Chart = "map"
	Wounds     Chart = "wounds"
	Fates      Chart = "fates"
	Downtime   Chart = "downtime"
	TurnsActed Chart = "turns-acted"
	Members    Chart = "members"
)

var (
	dayCharts      = []Chart{Curves, Ranking, Sweeps, Map, Wounds, Fates, Downtime, TurnsActed}
	campaignCharts = []Chart{Ranking, Curves, Sweeps, Map, Fates, Wounds, Members}
)
