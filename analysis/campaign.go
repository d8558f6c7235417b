package analysis

import (
	"context"
	"errors"
	"iter"
	"sync"

	"deathsdoor/analysis/tally"
	"deathsdoor/internal/pool"
	"deathsdoor/play/campaign"
	"deathsdoor/play/measure"
)

// daysInAChunk makes a chunk of campaigns some milliseconds of work.
const daysInAChunk = 500

// playCampaigns plays each cell's campaigns, numbered from 0 to runs-1, and fills in its estimates.
func playCampaigns(ctx context.Context, cells []*Answers, seed, runs int64, o Options) error {
	if runs < 1 || seed < 0 {
		return errNoRuns
	}
	// Setting every cell up first means that a bad one is refused before any long sampling.
	jobs := make([]campaignJob, len(cells))
	err := pool.Each(ctx, o.Workers, len(cells), func(ctx context.Context, _, i int) error {
		return Blame(cells[i].Cell, jobs[i].prepare(ctx, cells[i], seed, runs, o))
	})
	if err != nil {
		return err
	}
	chunks := make([]int64, len(jobs))
	curveRows := 0
	for i := range jobs {
		job := &jobs[i]
		chunks[i] = (runs - job.from + job.chunk - 1) / job.chunk
		curveRows += len(job.curves) * (job.campaign.Days + 1)
	}
	if curveRows > maxCurveRows {
		return errors.New("the curves would pass the limit of 3 million rows: use fewer cells, or fewer days")
	}
	return pool.Chunks(ctx, o.Workers, chunks, func(ctx context.Context, _, i int, chunks iter.Seq[int64]) error {
		return Blame(cells[i].Cell, jobs[i].join(ctx, chunks))
	})
}

// campaignJob is the campaigns that one cell has still to play.
type campaignJob struct {
	Options
	cell             *Answers
	campaign         *campaign.Campaign
	measures, curves measure.Table
	seed             int64
	from, to, chunk  int64

	listed sync.Once
	mu     sync.Mutex
	total  *sheet
}

func (j *campaignJob) prepare(ctx context.Context, c *Answers, seed, runs int64, o Options) (err error) {
	j.campaign, err = c.Campaign(ctx)
	if err != nil {
		return err
	}
	j.Options, j.cell, j.seed, j.to = o, c, seed, runs
	j.chunk = int64(max(1, daysInAChunk/j.campaign.Days))
	if !o.NoCurves {
		j.curves = measure.CurvesOfCampaign
	} else if c.tallies != nil && c.tallies.Seed == seed && c.tallies.Runs <= runs {
		j.from = c.tallies.Runs
	}
	return nil
}

// sheet is where a worker keeps count.
type sheet struct {
	runs, stalemates int64
	measures         []tally.Count
	curves           [][]tally.Count // by curve and day
}

func (j *campaignJob) newSheet() *sheet {
	s := &sheet{measures: make([]tally.Count, len(j.measures))}
	for range j.curves {
		s.curves = append(s.curves, make([]tally.Count, j.campaign.Days+1))
	}
	return s
}

// join plays chunks of campaigns. Whoever adds the last of them fills in the cell.
func (j *campaignJob) join(ctx context.Context, chunks iter.Seq[int64]) error {
	j.listed.Do(func() { j.measures = measure.OfCampaign.For(j.cell) }) // not sooner, as they take memory
	runner, own := j.campaign.Runner(ctx), j.newSheet()
	var counts campaign.Counts
	for chunk := range chunks {
		from := j.from + chunk*j.chunk
		to := min(from+j.chunk, j.to)
		for n := from; n < to; n++ {
			if err := runner.Play(uint64(j.seed), n, &counts); err != nil {
				return err
			}
			j.count(own, n, &counts)
		}
		j.progress(int(to - from))
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.total == nil {
		j.total = own
	} else {
		j.total.merge(own)
	}
	if j.from+j.total.runs == j.to {
		j.finish()
		j.total, j.campaign, j.measures = nil, nil, nil // so that memory holds only the cells under way
	}
	return nil
}

func (j *campaignJob) count(s *sheet, n int64, counts *campaign.Counts) {
	s.runs++
	s.stalemates += counts.Stalemates
	for i, m := range j.measures {
		how := measure.InCampaign(m)
		s.measures[i].AddInBatch(n, how.Count(counts, how.Part))
	}
	for i, m := range j.curves {
		for day := range s.curves[i] {
			x := measure.InCampaign(m).Count(counts, day)
			if j.PairedCurves {
				s.curves[i][day].AddInBatch(n, x)
			} else {
				s.curves[i][day].Add(x)
			}
		}
	}
}

func (s *sheet) merge(other *sheet) {
	s.runs += other.runs
	s.stalemates += other.stalemates
	for i, count := range other.measures {
		s.measures[i].Merge(count)
	}
	for i, days := range other.curves {
		for day, count := range days {
			s.curves[i][day].Merge(count)
		}
	}
}

func (j *campaignJob) finish() {
	t := &tallies{Seed: j.seed, Runs: j.to, Stalemates: j.total.stalemates, Measures: map[string]tally.Packed{}}
	var before tallies
	if j.from > 0 {
		before = *j.cell.tallies
	}
	t.Stalemates += before.Stalemates
	closed := func(count tally.Count, m *measure.Measure) tally.Count {
		count.N, count.OutOf = j.to, 1
		if outOf := measure.InCampaign(m).OutOf; outOf != nil {
			count.OutOf = outOf(j.campaign)
		}
		return count
	}
	for i, m := range j.measures {
		count := j.total.measures[i]
		count.Merge(before.Measures[m.Name].Unpack())
		if !m.Unmodelled(j.cell) {
			t.Measures[m.Name] = closed(count, m).Pack()
		}
	}
	t.curves = map[string][]tally.Count{}
	for i, m := range j.curves {
		for _, count := range j.total.curves[i] {
			t.curves[m.Name] = append(t.curves[m.Name], closed(count, m))
		}
	}
	j.cell.Measures = blankMeasures(j.measures)
	j.cell.estimateFrom(t)
	if !j.PairedCurves {
		t.curves = nil
	}
}
