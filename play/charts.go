package play

// Chart is one of the charts that `run` draws where the results suit it. Its text is a word for --kind.
type Chart string

// The standard charts.
const (
	Curves     Chart = "curves"
	FallByFall Chart = "falls"
	Ranking    Chart = "bars"
	Changes    Chart = "differences"
	Costs      Chart = "costs"
	Sweeps     Chart = "lines"
	Map        Chart = "map"
	Wounds     Chart = "wounds"
	Fates      Chart = "fates"
	Causes     Chart = "causes"
	Downtime   Chart = "downtime"
	TurnsActed Chart = "turns-acted"
	Members    Chart = "members"
	Fights     Chart = "fights"
	WoundRates Chart = "wound-rates"
)

var (
	dayCharts      = []Chart{Curves, FallByFall, Ranking, Changes, Sweeps, Map, Wounds, Fates, Downtime, TurnsActed}
	campaignCharts = []Chart{Fights, Ranking, Changes, Costs, Curves, Sweeps, Map, Causes, Wounds, WoundRates, Members}
)
